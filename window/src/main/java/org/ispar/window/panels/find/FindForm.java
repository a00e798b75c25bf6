package org.ispar.window.panels.find;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.text;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.ispar.commands.appraisal.Fact;
import org.ispar.commands.find.FoundItem;
import org.ispar.commands.find.FoundItems;
import org.ispar.commands.find.SavedInventories;
import org.ispar.commands.find.SavedItem;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.SafeText;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.items.FactRows;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** A search field over the saved inventories, and what it found. */
public final class FindForm {
    private static final float LIST_HEIGHT = 260;

    private static final int MAX_TIP_FACTS = 24;

    private final PanelActions actions;
    private final SavedInventories saved;
    private final Draft words = Draft.of(200);
    private @Nullable FoundItems found;
    private String searched = "";
    private boolean isSearching;

    public FindForm(PanelActions actions, SavedInventories saved) {
        this.actions = actions;
        this.saved = saved;
    }

    /** Takes the keyboard, with an empty field. */
    public void open() {
        words.set("");
        words.focus();
    }

    public View view() {
        if (!words.text().equals(searched)) {
            search();
        }
        var result = words.text().isBlank() ? null : found;
        var now = Instant.now();
        return column(
                field(words, "A name, a material, a spell...", this::search),
                longList(
                        LIST_HEIGHT,
                        result == null ? List.of() : result.best(),
                        item -> entryOf(item, now),
                        result == null
                                ? "Searches every character that you have played."
                                : result.summary()),
                result == null ? null : notes(result));
    }

    /** One at a time: what is typed meanwhile is searched for next. */
    private void search() {
        if (isSearching) {
            return;
        }
        searched = words.text();
        var terms = new Words(searched, "").list();
        isSearching = !terms.isEmpty();
        if (isSearching) {
            actions.compute(
                    () -> saved.find(terms),
                    result -> {
                        found = result;
                        isSearching = false;
                    },
                    () -> isSearching = false);
        }
    }

    private static View entryOf(FoundItem item, Instant now) {
        var where = item.whereabouts() + "; seen " + item.age(now);
        return entry(
                        false,
                        column(
                                        row(
                                                text(SafeText.escape(item.item().label())).grow(),
                                                faint(
                                                        SafeText.escape(
                                                                item.reasons().stream()
                                                                        .findFirst()
                                                                        .filter(fact ->
                                                                                !fact.isProse())
                                                                        .map(Fact::text)
                                                                        .orElse("")))),
                                        faint(SafeText.escape(where)))
                                .gap(0)
                                .grow())
                .with(MouseActions.NONE.telling(item.item().guid(), () -> details(item.item())));
    }

    private static View details(SavedItem item) {
        return column(
                strong(SafeText.escape(item.label())),
                FactRows.brief(item.facts().stream().limit(MAX_TIP_FACTS).toList()));
    }

    private static View notes(FoundItems result) {
        var notes = new ArrayList<View>();
        if (result.total() > 0) {
            notes.add(faint(result.summary()));
        }
        result.hint().ifPresent(hint -> notes.add(faint(hint).wrapped()));
        result.problems().stream()
                .limit(3)
                .forEach(problem ->
                        notes.add(faint(SafeText.escape(problem)).in(ThemeColour.BAD).wrapped()));
        return column(notes).gap(1);
    }
}
