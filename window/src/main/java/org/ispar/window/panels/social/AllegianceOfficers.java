package org.ispar.window.panels.social;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.form;
import static org.ispar.window.panels.view.Views.labelled;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.List;
import java.util.Map;
import org.ispar.client.abilities.AllegianceManagement;
import org.ispar.client.abilities.AllegianceManagement.Office;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.ServerAnswer;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;

/** Who holds an office, and what each office is called. */
final class AllegianceOfficers {
    private final ServerAnswer<List<AllegianceManagement.Officer>> officers;
    private final ServerAnswer<Map<Office, String>> titles;
    private final Draft name = Draft.of(60);
    private final Draft title = Draft.of(40);
    private Office office = Office.SPEAKER;

    AllegianceOfficers(PanelActions actions) {
        officers = new ServerAnswer<>(actions, bot -> bot.allegiance().queryOfficers());
        titles = new ServerAnswer<>(actions, bot -> bot.allegiance().queryOfficerTitles());
    }

    void refresh() {
        officers.refresh();
        titles.refresh();
    }

    View view(WorldSnapshot world) {
        var listed = officers.get(world);
        var called = titles.get(world).orElse(Map.of());
        var chosen = office;
        return column(
                longList(
                        130,
                        listed.orElse(List.of()),
                        this::line,
                        listed.isPresent() ? "There are no officers." : officers.whyNone()),
                labelled(
                        "Office",
                        tabs(
                                3,
                                List.of(Office.values()),
                                office,
                                each -> called.getOrDefault(each, Formats.title(each)),
                                next -> office = next)),
                form(
                        name,
                        "A member's name",
                        "Appoint",
                        typed ->
                                officers.change(bot -> bot.allegiance().setOfficer(typed, chosen))),
                form(
                        title,
                        "A new title for that office",
                        "Retitle",
                        typed -> {
                            titles.change(bot -> bot.allegiance().setOfficerTitle(chosen, typed));
                            officers.refresh();
                        }));
    }

    private View line(AllegianceManagement.Officer officer) {
        return entry(
                false,
                text(officer.name()).grow(),
                faint(officer.title()),
                button(
                                "Remove",
                                () ->
                                        officers.change(bot ->
                                                bot.allegiance().removeOfficer(officer.name())))
                        .small());
    }
}
