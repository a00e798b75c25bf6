package org.ispar.window.panels.social;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.text;
import static org.ispar.window.panels.view.Views.toggle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.ServerAnswer;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;

/** Who may join the allegiance, stay in it and speak in its room. */
final class AllegianceAccess {
    private final PanelActions actions;
    private final ServerAnswer<Boolean> lock;
    private final ServerAnswer<List<String>> approved;
    private final ServerAnswer<List<String>> bans;
    private final Draft name = Draft.of(60);

    AllegianceAccess(PanelActions actions) {
        this.actions = actions;
        lock = new ServerAnswer<>(actions, bot -> bot.allegiance().queryLocked());
        approved = new ServerAnswer<>(actions, bot -> bot.allegiance().queryApprovedVassals());
        bans = new ServerAnswer<>(actions, bot -> bot.allegiance().queryBans());
    }

    void refresh() {
        lock.refresh();
        approved.refresh();
        bans.refresh();
    }

    View view(WorldSnapshot world) {
        var rows = new ArrayList<View>();
        approved.get(world)
                .orElse(List.of())
                .forEach(one ->
                        rows.add(
                                entry(
                                        false,
                                        text(one).grow(),
                                        faint("Approved").in(ThemeColour.GOOD))));
        bans.get(world)
                .orElse(List.of())
                .forEach(one ->
                        rows.add(
                                entry(
                                        false,
                                        text(one).grow(),
                                        faint("Banned").in(ThemeColour.BAD),
                                        button(
                                                        "Unban",
                                                        () ->
                                                                bans.change(bot ->
                                                                        bot.allegiance()
                                                                                .unban(one)))
                                                .small())));
        var isLocked = lock.get(world);
        return column(
                row(
                                toggle(
                                                "Only the approved may join",
                                                isLocked.orElse(false),
                                                on ->
                                                        lock.change(bot ->
                                                                bot.allegiance().setLocked(on)))
                                        .enabled(isLocked.isPresent())
                                        .grow(),
                                button(
                                                "Clear approvals",
                                                () ->
                                                        approved.change(bot ->
                                                                bot.allegiance()
                                                                        .clearApprovedVassals()))
                                        .small()
                                        .enabled(!approved.get(world).orElse(List.of()).isEmpty()))
                        .gap(2),
                list(
                        130,
                        rows,
                        bans.get(world).isPresent()
                                ? "Nobody is approved or banned."
                                : bans.whyNone()),
                field(name, "A character's name", name::blur),
                measures(name.text().strip()));
    }

    private View measures(String who) {
        var cautions = actions.cautions();
        var buttons =
                Stream.of(
                        button(
                                "Approve",
                                () -> approved.change(bot -> bot.allegiance().approveVassal(who))),
                        button("Gag", () -> actions.ask(bot -> bot.allegiance().gag(who))),
                        button("Ungag", () -> actions.ask(bot -> bot.allegiance().ungag(who))),
                        button(
                                "Kick from chat",
                                () ->
                                        cautions.ask(
                                                "Put "
                                                        + who
                                                        + " out of the allegiance's room? You can't undo that.",
                                                "Kick " + who,
                                                () ->
                                                        actions.ask(bot ->
                                                                bot.allegiance()
                                                                        .kickFromChat(who, "")))),
                        button(
                                "Boot",
                                () ->
                                        cautions.ask(
                                                "Put "
                                                        + who
                                                        + " out of the allegiance, with all who are sworn below?",
                                                "Boot " + who,
                                                () ->
                                                        actions.ask(bot ->
                                                                bot.allegiance().boot(who)))),
                        button(
                                "Ban",
                                () ->
                                        cautions.ask(
                                                "Ban "
                                                        + who
                                                        + "? A member is put out, with all who are sworn below.",
                                                "Ban " + who,
                                                () ->
                                                        bans.change(bot ->
                                                                bot.allegiance().ban(who)))));
        return grid(3, buttons.map(each -> each.small().enabled(!who.isEmpty()).grow()).toList());
    }
}
