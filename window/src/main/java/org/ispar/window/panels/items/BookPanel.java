package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.spring;
import static org.ispar.window.panels.view.Views.text;

import java.util.List;
import org.ispar.client.Book;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.ConfirmButtons;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** Reads a book a page at a time, and writes in it. */
public final class BookPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec("book", "Book", PanelSpec.Kind.POPUP, 340, PanelPosition.top(-120, 110));

    private record Reading(ClientObject thing, Book book) {}

    private final PanelActions actions;
    private final ConfirmButtons confirmButtons = new ConfirmButtons();
    private @Nullable Reading reading;
    private @Nullable Draft draft;
    private int page;

    public BookPanel(PanelActions actions) {
        this.actions = actions;
    }

    public void read(ClientObject thing) {
        actions.ask(
                bot -> bot.read(thing),
                book -> {
                    page = 0;
                    show(thing, book);
                });
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public String title(WorldSnapshot world) {
        return reading == null ? SPEC.title() : reading.thing().name();
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        if (reading == null || world.object(reading.thing().guid()).isEmpty()) {
            closed();
            return null;
        }
        return draft == null
                ? page(reading.thing(), reading.book())
                : editor(reading.thing(), reading.book(), draft);
    }

    @Override
    public void closed() {
        reading = null;
        draft = null;
    }

    private void show(ClientObject thing, Book book) {
        reading = new Reading(thing, book);
        draft = null;
    }

    private View page(ClientObject thing, Book book) {
        var pages = book.pages();
        page = Math.clamp(page, 0, Math.max(0, pages.size() - 1));
        int shown = page;
        boolean hasPages = !pages.isEmpty();
        var author =
                hasPages ? pages.get(page).author().map(name -> ", by " + name).orElse("") : "";
        var lines = hasPages ? Line.split(Tone.PLAIN, pages.get(page).text()) : List.<Line>of();
        return column(
                list(
                        240,
                        lines.stream()
                                .map(line ->
                                        entry(
                                                false,
                                                text(line.text().isEmpty() ? " " : line.text())
                                                        .wrapped()
                                                        .grow()))
                                .toList(),
                        "Nothing is written here."),
                row(
                        button("‹", () -> page--).enabled(page > 0),
                        faint(
                                        hasPages
                                                ? "Page "
                                                        + (page + 1)
                                                        + " of "
                                                        + pages.size()
                                                        + author
                                                : "No pages")
                                .flowing(View.Flow.CENTRE)
                                .grow(),
                        button("›", () -> page++).enabled(page < pages.size() - 1)),
                row(
                        button("Edit", () -> edit(book, shown)).small().enabled(hasPages).grow(),
                        button("New page", () -> edit(book, pages.size()))
                                .small()
                                .enabled(pages.size() < book.maxPages())
                                .grow(),
                        confirmButtons
                                .button(
                                        List.of(book, shown),
                                        "Tear out",
                                        () ->
                                                actions.ask(
                                                        bot -> bot.deletePage(thing, shown),
                                                        after -> show(thing, after)))
                                .small()
                                .enabled(hasPages)
                                .grow()));
    }

    private void edit(Book book, int index) {
        page = index;
        draft = Draft.of(book.maxPageLength());
        draft.set(index < book.pages().size() ? book.pages().get(index).text() : "");
        draft.focus();
    }

    private View editor(ClientObject thing, Book book, Draft typed) {
        int index = page;
        Runnable save =
                () ->
                        actions.ask(
                                bot ->
                                        index < book.pages().size()
                                                ? bot.writePage(thing, index, typed.text())
                                                : bot.addPage(thing, typed.text()),
                                after -> show(thing, after));
        return column(
                new View.Field(typed, "", 14, () -> {}),
                row(
                        spring(),
                        button("Cancel", () -> draft = null),
                        button("Save", save).chosen(true)));
    }
}
