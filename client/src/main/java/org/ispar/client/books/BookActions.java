package org.ispar.client.books;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.ispar.client.Action;
import org.ispar.client.Book;
import org.ispar.client.abilities.Writing;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.client.body.Body;
import org.ispar.client.inspection.InspectionActions;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.StringProperty;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.book.AddPage;
import org.ispar.protocol.message.book.DeletePage;
import org.ispar.protocol.message.book.Inscribe;
import org.ispar.protocol.message.book.ModifyPage;
import org.ispar.protocol.message.book.PageAdded;
import org.ispar.protocol.message.book.PageDeleted;
import org.ispar.protocol.message.book.PageModified;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Reads and writes. ACE reports success even when it has changed nothing, so each change is read
 * back.
 */
public record BookActions(Body body) implements Writing {
    @Override
    public Action<Book> read(ClientObject book) {
        return body.act(task -> {
            requireBook(book);
            var reading = new BookReading(task.task(), book.guid());
            return task.world().isCarried(book.guid())
                    ? reading.ofCarried()
                    : task.approach(Checks.present(task.world(), book))
                            .thenCompose(_ -> reading.ofNearby());
        });
    }

    @Override
    public Action<Book> addPage(ClientObject book, String text) {
        return change(
                book,
                (task, before) -> {
                    Checks.require(
                            before.pages().size() < before.maxPages(),
                            book.name() + " has no room for another page.");
                    requireFit(before, text);
                    return task.ask(
                                    Request.immediate("adding a page", new AddPage(book.guid()))
                                            .doneBy(
                                                    PageAdded.class,
                                                    added -> added.book().equals(book.guid())))
                            .thenCompose(answer -> {
                                var added = answer.get(PageAdded.class);
                                requireDone(
                                        added.success(),
                                        "You may not add a page to " + book.name() + ".");
                                return write(task, book, added.index(), text);
                            });
                });
    }

    @Override
    public Action<Book> writePage(ClientObject book, int page, String text) {
        return change(
                book,
                (task, before) -> {
                    requirePage(before, page);
                    requireFit(before, text);
                    return write(task, book, page, text);
                });
    }

    @Override
    public Action<Book> deletePage(ClientObject book, int page) {
        return change(
                book,
                (task, before) -> {
                    requirePage(before, page);
                    return task.ask(
                                    Request.immediate(
                                                    "tearing out a page",
                                                    new DeletePage(book.guid(), page))
                                            .doneBy(
                                                    PageDeleted.class,
                                                    deleted -> deleted.book().equals(book.guid())))
                            .thenCompose(answer -> {
                                requireDone(
                                        answer.get(PageDeleted.class).success(),
                                        "Only its author may tear that page out.");
                                return reread(task, book);
                            });
                });
    }

    @Override
    public Action<WorldSnapshot> inscribe(ClientObject item, String text) {
        return body.tasks()
                .act(
                        Lane.BODY,
                        task -> {
                            var guid = Checks.carried(task.world(), item);
                            Checks.require(
                                    item.flags().has(ObjectFlags.INSCRIBABLE),
                                    item.name() + " can't be inscribed.");
                            task.send(new Inscribe(guid, Checks.text(text)));
                            return task.ask(InspectionActions.appraisal(item))
                                    .thenApply(answer -> {
                                        var strings = answer.get(AppraisalResult.class).strings();
                                        var shown =
                                                strings == null
                                                        ? null
                                                        : strings.find(StringProperty.INSCRIPTION);
                                        requireDone(
                                                isEchoOf(
                                                        text,
                                                        Objects.requireNonNullElse(shown, "")),
                                                "Only the character who inscribed "
                                                        + item.name()
                                                        + " may change that.");
                                        return answer.world();
                                    });
                        });
    }

    private Action<Book> change(
            ClientObject book, BiFunction<Task, Book, CompletableFuture<Book>> change) {
        return body.tasks()
                .act(
                        Lane.BODY,
                        task -> {
                            requireBook(book);
                            Checks.carried(task.world(), book);
                            return reread(task, book)
                                    .thenCompose(before -> change.apply(task, before));
                        });
    }

    private static CompletableFuture<Book> write(
            Task task, ClientObject book, int page, String text) {
        return task.ask(
                        Request.immediate("the writing", new ModifyPage(book.guid(), page, text))
                                .doneBy(
                                        PageModified.class,
                                        modified -> modified.book().equals(book.guid())))
                .thenCompose(_ -> reread(task, book))
                .thenApply(after -> {
                    requireDone(
                            page >= 0
                                    && page < after.pages().size()
                                    && isEchoOf(text, after.pages().get(page).text()),
                            "Only its author may write on that page.");
                    return after;
                });
    }

    private static CompletableFuture<Book> reread(Task task, ClientObject book) {
        return new BookReading(task, book.guid()).ofCarried();
    }

    /** Servers write Windows-1252, so only the ASCII of a text is sure to come back as it went. */
    private static boolean isEchoOf(String sent, String shown) {
        return sent.length() == shown.length()
                && IntStream.range(0, sent.length())
                        .allMatch(at ->
                                sent.charAt(at) > Byte.MAX_VALUE
                                        || sent.charAt(at) == shown.charAt(at));
    }

    private static void requireBook(ClientObject book) {
        Checks.require(
                book.flags().has(ObjectFlags.BOOK), book.name() + " is not something to read.");
    }

    private static void requirePage(Book book, int page) {
        Checks.require(
                page >= 0 && page < book.pages().size(),
                "The book has no such page: it has " + book.pages().size() + ".");
    }

    private static void requireFit(Book book, String text) {
        Checks.require(
                Checks.text(text).length() <= book.maxPageLength(),
                "A page of this book holds " + book.maxPageLength() + " characters.");
    }

    private static void requireDone(boolean done, String otherwise) {
        if (!done) {
            throw Failures.refused(otherwise);
        }
    }
}
