package org.ispar.client.bot;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.Book;
import org.ispar.client.abilities.Writing;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Task;
import org.ispar.client.social.Reading;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.StringProperty;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.appraisal.Appraise;
import org.ispar.protocol.message.book.AddPage;
import org.ispar.protocol.message.book.DeletePage;
import org.ispar.protocol.message.book.Inscribe;
import org.ispar.protocol.message.book.ModifyPage;
import org.ispar.protocol.message.book.PageAdded;
import org.ispar.protocol.message.book.PageDeleted;
import org.ispar.protocol.message.book.PageModified;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

interface WritingActions extends Writing, Asking, BodyActions {
    @Override
    default Action<Book> read(ClientObject book) {
        return perform(actor -> {
            var task = actor.task();
            requireBook(book);
            if (task.world().isCarried(book.guid())) {
                return reread(task, book.guid());
            }
            Checks.require(
                    task.world().object(book.guid()).isPresent(),
                    book.name() + " is no longer here.");
            return actor.approach(book)
                    .thenCompose(_ ->
                            actor.persist(
                                    new Reading(task, session().pings(), book.guid())::ofNearby));
        });
    }

    @Override
    default Action<Book> addPage(ClientObject book, String text) {
        return change(
                book,
                (task, before) -> {
                    Checks.require(
                            before.pages().size() < before.maxPages(),
                            book.name() + " has no room for another page.");
                    requireFit(before, text);
                    return ask(task, new AddPage(book.guid()), "adding a page")
                            .answer(news ->
                                    news instanceof PageAdded added
                                                    && added.book().equals(book.guid())
                                            ? added
                                            : null)
                            .thenCompose(added -> {
                                requireDone(
                                        added.success(),
                                        "You may not add a page to " + book.name() + ".");
                                return write(task, book, added.index(), text);
                            });
                });
    }

    @Override
    default Action<Book> writePage(ClientObject book, int page, String text) {
        return change(
                book,
                (task, before) -> {
                    requirePage(before, page);
                    requireFit(before, text);
                    return write(task, book, page, text);
                });
    }

    @Override
    default Action<Book> deletePage(ClientObject book, int page) {
        return change(
                book,
                (task, before) -> {
                    requirePage(before, page);
                    return ask(task, new DeletePage(book.guid(), page), "tearing out a page")
                            .answer(news ->
                                    news instanceof PageDeleted deleted
                                                    && deleted.book().equals(book.guid())
                                            ? deleted
                                            : null)
                            .thenCompose(deleted -> {
                                requireDone(
                                        deleted.success(),
                                        "Only its author may tear that page out.");
                                return reread(task, book.guid());
                            });
                });
    }

    @Override
    default Action<WorldSnapshot> inscribe(ClientObject item, String text) {
        return act(
                Lane.BODY,
                task -> {
                    var guid = Checks.carried(task.world(), item);
                    Checks.require(
                            item.flags().has(ObjectFlags.INSCRIBABLE),
                            item.name() + " can't be inscribed.");
                    task.send(new Inscribe(guid, Checks.text(text)));
                    return ask(task, new Appraise(guid), "the inscription")
                            .answer(news ->
                                    news instanceof AppraisalResult result
                                                    && result.guid().equals(guid)
                                            ? result
                                            : null)
                            .thenApply(result -> {
                                var shown =
                                        result.strings() == null
                                                ? null
                                                : result.strings().find(StringProperty.INSCRIPTION);
                                requireDone(
                                        isEchoOf(text, Objects.requireNonNullElse(shown, "")),
                                        "Only the character who inscribed "
                                                + item.name()
                                                + " may change that.");
                                return task.world();
                            });
                });
    }

    private Action<Book> change(
            ClientObject book, BiFunction<Task, Book, CompletableFuture<Book>> change) {
        return act(
                Lane.BODY,
                task -> {
                    requireBook(book);
                    return reread(task, Checks.carried(task.world(), book))
                            .thenCompose(before -> change.apply(task, before));
                });
    }

    /** ACE reports success even when it has changed nothing, so the page is read back. */
    private CompletableFuture<Book> write(Task task, ClientObject book, int page, String text) {
        return ask(task, new ModifyPage(book.guid(), page, text), "the writing")
                .heard(news ->
                        news instanceof PageModified modified
                                && modified.book().equals(book.guid()))
                .thenCompose(_ -> reread(task, book.guid()))
                .thenApply(after -> {
                    requireDone(
                            page >= 0
                                    && page < after.pages().size()
                                    && isEchoOf(text, after.pages().get(page).text()),
                            "Only its author may write on that page.");
                    return after;
                });
    }

    private CompletableFuture<Book> reread(Task task, ObjectGuid book) {
        return new Reading(task, session().pings(), book).ofCarried();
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
            throw new ActionException(Reason.REFUSED, otherwise);
        }
    }
}
