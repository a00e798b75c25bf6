package org.ispar.client.books;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.Book;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.client.use.UseRequest;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.book.BookContents;
import org.ispar.protocol.message.book.BookPage;
import org.ispar.protocol.message.book.QueryBook;
import org.ispar.protocol.message.book.QueryPage;
import org.ispar.protocol.message.inventory.Use;

/** Reads one book: its list of pages, then the text of each page that the list left out. */
record BookReading(Task task, ObjectGuid book) {
    private static final String OPENING = "opening the book";

    private record ReadPage(Optional<String> author, String text) implements Book.Page {
        ReadPage(String author, String text) {
            this(Optional.of(author).filter(name -> !name.isEmpty()), text);
        }
    }

    private record ReadBook(List<Book.Page> pages, int maxPages, int maxPageLength)
            implements Book {}

    CompletableFuture<Book> ofCarried() {
        return task.ask(
                        Request.immediate(OPENING, new QueryBook(book))
                                .doneBy(BookContents.class, this::isOurs))
                .thenCompose(answer -> fill(answer.get(BookContents.class)));
    }

    /** ACE opens a book that is not carried only when it is used. */
    CompletableFuture<Book> ofNearby() {
        return task.exchange(
                        UseRequest.of(OPENING, new Use(book))
                                .owning(BookContents.class, this::isOurs))
                .thenCompose(answer ->
                        fill(
                                answer.all(BookContents.class)
                                        .findFirst()
                                        .orElseThrow(answer::refusal)));
    }

    private boolean isOurs(BookContents list) {
        return list.book().equals(book);
    }

    private CompletableFuture<Book> fill(BookContents list) {
        var pages = new ArrayList<Book.Page>();
        return task.forEach(
                        list.pages(),
                        page ->
                                (page.text() == null
                                                ? textOf(pages.size())
                                                : CompletableFuture.completedFuture(page.text()))
                                        .thenApply(text ->
                                                pages.add(new ReadPage(page.authorName(), text))))
                .thenApply(_ ->
                        new ReadBook(
                                List.copyOf(pages), list.maxPages(), list.maxCharactersPerPage()));
    }

    private CompletableFuture<String> textOf(int index) {
        return task.ask(
                        Request.immediate("turning the page", new QueryPage(book, index))
                                .doneBy(
                                        BookPage.class,
                                        told -> told.book().equals(book) && told.index() == index))
                .thenApply(answer ->
                        Objects.requireNonNullElse(answer.get(BookPage.class).page().text(), ""));
    }
}
