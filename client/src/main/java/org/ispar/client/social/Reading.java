package org.ispar.client.social;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.Book;
import org.ispar.client.action.Task;
import org.ispar.client.session.Pings;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.book.BookContents;
import org.ispar.protocol.message.book.BookPage;
import org.ispar.protocol.message.book.QueryBook;
import org.ispar.protocol.message.book.QueryPage;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.inventory.UseDone;
import org.jspecify.annotations.Nullable;

/** Reads one book: its list of pages, then the text of each page that the list left out. */
public final class Reading {
    private record Leaf(Optional<String> author, String text) implements Book.Page {
        Leaf(String author, String text) {
            this(Optional.of(author).filter(name -> !name.isEmpty()), text);
        }
    }

    private record Volume(List<Book.Page> pages, int maxPages, int maxPageLength) implements Book {}

    private final Task task;
    private final Pings pings;
    private final ObjectGuid book;
    private @Nullable BookContents contents;
    private Remark reason = new Remark("That is not something to read.", null);

    public Reading(Task task, Pings pings, ObjectGuid book) {
        this.task = task;
        this.pings = pings;
        this.book = book;
    }

    public CompletableFuture<Book> ofCarried() {
        task.send(new QueryBook(book));
        return new Request(task, pings, "opening the book")
                .answer(news ->
                        news instanceof BookContents list && list.book().equals(book) ? list : null)
                .thenCompose(this::fill);
    }

    /** ACE opens a book that is not carried only when it is used. */
    public CompletableFuture<Book> ofNearby() {
        task.send(new Use(book));
        return task.expect(
                        "opening the book", Request.TIMEOUT.multipliedBy(2), this::contentsOnceUsed)
                .thenCompose(this::fill);
    }

    private @Nullable BookContents contentsOnceUsed(Object news) {
        var remark = Remark.in(news);
        if (remark != null) {
            reason = remark;
        } else if (news instanceof BookContents list && list.book().equals(book)) {
            contents = list;
        } else if (news instanceof UseDone(var error)) {
            if (contents == null) {
                throw (error.equals(WeenieError.NONE)
                                ? reason
                                : new Remark(error.sentence(), error))
                        .asRefusal();
            }
            return contents;
        }
        return null;
    }

    private CompletableFuture<Book> fill(BookContents list) {
        var pages = new ArrayList<Book.Page>();
        var reading = CompletableFuture.completedFuture(true);
        for (var page : list.pages()) {
            reading =
                    reading.thenCompose(_ ->
                                    page.text() == null
                                            ? textOf(pages.size())
                                            : CompletableFuture.completedFuture(page.text()))
                            .thenApply(text -> pages.add(new Leaf(page.authorName(), text)));
        }
        return reading.thenApply(
                _ -> new Volume(List.copyOf(pages), list.maxPages(), list.maxCharactersPerPage()));
    }

    private CompletableFuture<String> textOf(int index) {
        task.send(new QueryPage(book, index));
        return new Request(task, pings, "turning the page")
                .answer(news ->
                        news instanceof BookPage told
                                        && told.book().equals(book)
                                        && told.index() == index
                                ? Objects.requireNonNullElse(told.page().text(), "")
                                : null);
    }
}
