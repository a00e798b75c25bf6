package org.ispar.window.panels.social;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.text;

import java.util.List;
import org.ispar.client.Bot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Vital;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Fellowship;

/** The party, with each member's vitals; or the way to found one. */
public final class FellowshipPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "fellowship",
                    "Fellowship",
                    PanelSpec.Kind.WINDOW,
                    270,
                    PanelPosition.topLeft(8, 150),
                    "F4");

    private final PanelActions actions;
    private final Draft name = Draft.of(40);
    private ObjectGuid chosen = ObjectGuid.NONE;

    public FellowshipPanel(PanelActions actions) {
        this.actions = actions;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public String title(WorldSnapshot world) {
        return world.player().fellowship().map(Fellowship::name).orElse(SPEC.title());
    }

    @Override
    public View view(WorldSnapshot world) {
        var party = world.player().fellowship().orElse(null);
        return party == null ? foundingForm() : members(world, party);
    }

    private View foundingForm() {
        Runnable found = () -> actions.ask(bot -> bot.createFellowship(name.text().strip()));
        return column(
                remark("You are in no fellowship. Found one to share experience with friends."),
                row(
                        field(name, "Its name", found).grow(),
                        button("Found", found).chosen(true).enabled(!name.text().isBlank())));
    }

    private View members(WorldSnapshot world, Fellowship party) {
        var me = world.player().guid();
        boolean leads = party.leader().equals(me);
        var stranger =
                OtherPlayer.selected(world)
                        .filter(player ->
                                party.members().stream()
                                        .noneMatch(member -> member.guid().equals(player.guid())));
        var other =
                party.members().stream()
                        .filter(member ->
                                leads && member.guid().equals(chosen) && !chosen.equals(me))
                        .findFirst();
        return column(
                list(190, party.members().stream().map(member -> line(party, member)).toList(), ""),
                grid(
                        3,
                        List.of(
                                button(
                                                "Recruit",
                                                () ->
                                                        actions.ask(bot ->
                                                                bot.recruit(
                                                                        stranger.orElseThrow())))
                                        .small()
                                        .enabled(stranger.isPresent() && (leads || party.isOpen()))
                                        .grow(),
                                button(
                                                "Dismiss",
                                                () ->
                                                        actions.ask(bot ->
                                                                bot.dismiss(other.orElseThrow())))
                                        .small()
                                        .enabled(other.isPresent())
                                        .grow(),
                                button(
                                                "Make leader",
                                                () ->
                                                        actions.ask(bot ->
                                                                bot.makeLeader(
                                                                        other.orElseThrow())))
                                        .small()
                                        .enabled(other.isPresent())
                                        .grow(),
                                button(
                                                "Open to all",
                                                () ->
                                                        actions.ask(bot ->
                                                                bot.setFellowshipOpen(
                                                                        !party.isOpen())))
                                        .small()
                                        .chosen(party.isOpen())
                                        .enabled(leads)
                                        .grow(),
                                button("Leave", () -> actions.ask(Bot::quitFellowship))
                                        .small()
                                        .grow(),
                                button("Disband", () -> disband()).small().enabled(leads).grow())));
    }

    private void disband() {
        actions.cautions()
                .ask(
                        "Disband the fellowship?",
                        "Disband it",
                        () -> actions.ask(Bot::disbandFellowship));
    }

    private View line(Fellowship party, Fellowship.Member member) {
        var lead = member.guid().equals(party.leader()) ? "Leader · " : "";
        return entry(
                        member.guid().equals(chosen),
                        column(
                                        row(
                                                text(member.name()).grow(),
                                                faint(lead + "Level " + member.level())),
                                        row(
                                                        vital(
                                                                member,
                                                                Vital.HEALTH,
                                                                ThemeColour.HEALTH),
                                                        vital(
                                                                member,
                                                                Vital.STAMINA,
                                                                ThemeColour.STAMINA),
                                                        vital(member, Vital.MANA, ThemeColour.MANA))
                                                .gap(2))
                                .gap(1)
                                .grow())
                .with(
                        MouseActions.NONE.onClick(() -> {
                            chosen = member.guid();
                            actions.select(member.guid());
                        }));
    }

    private static View vital(Fellowship.Member member, Vital vital, ThemeColour colour) {
        return bar(
                        "",
                        Formats.number(member.vital(vital)),
                        (double) member.vital(vital) / Math.max(1, member.vital(vital.maximum())),
                        colour)
                .grow();
    }
}
