package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.strong;

import java.util.List;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.items.DropRules;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Player;
import org.ispar.world.player.VitalLevel;

/** Health, stamina and mana. A click selects the character, and a thing dropped here goes to it. */
public final class VitalsPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "vitals", "Vitals", PanelSpec.Kind.FIXTURE, 208, PanelPosition.topLeft(8, 8));

    private final PanelActions actions;
    private final DropRules moves;

    public VitalsPanel(PanelActions actions, DropRules moves) {
        this.actions = actions;
        this.moves = moves;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public View view(WorldSnapshot world) {
        var player = world.player();
        var level = faint("Level " + player.level());
        return column(
                        row(
                                strong(player.name())
                                        .with(
                                                MouseActions.NONE.onClick(
                                                        () -> actions.select(player.guid())))
                                        .grow(),
                                player.vitae() < 1
                                        ? faint("Vitae " + Formats.percent(1 - player.vitae()))
                                                .in(ThemeColour.BAD)
                                        : null,
                                level),
                        column(bars(player)).gap(3))
                .gap(3)
                .with(
                        MouseActions.NONE.onDrop(draggable ->
                                moves.intoScene(
                                        draggable,
                                        world,
                                        world.object(player.guid()).orElse(null))));
    }

    /** Health, stamina and mana. */
    public static List<View> bars(Player player) {
        return List.of(
                vital("Health", player.health(), ThemeColour.HEALTH),
                vital("Stamina", player.stamina(), ThemeColour.STAMINA),
                vital("Mana", player.mana(), ThemeColour.MANA));
    }

    private static View vital(String name, VitalLevel level, ThemeColour colour) {
        return bar(name, Formats.outOf(level.current(), level.maximum()), level.fraction(), colour);
    }
}
