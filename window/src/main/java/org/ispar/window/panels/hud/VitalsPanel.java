package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.strong;

import org.ispar.window.panels.desk.Desk;
import org.ispar.window.panels.desk.Panel;
import org.ispar.window.panels.desk.Place;
import org.ispar.window.panels.desk.Spec;
import org.ispar.window.panels.items.Moves;
import org.ispar.window.panels.view.Figures;
import org.ispar.window.panels.view.Handling;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.Ink;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.VitalLevel;

/** Health, stamina and mana. A click selects the character, and a thing dropped here goes to it. */
public final class VitalsPanel implements Panel {
    private static final Spec SPEC =
            new Spec("vitals", "Vitals", Spec.Kind.FIXTURE, 208, Place.topLeft(8, 8));

    private final Desk desk;
    private final Moves moves;

    public VitalsPanel(Desk desk, Moves moves) {
        this.desk = desk;
        this.moves = moves;
    }

    @Override
    public Spec spec() {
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
                                                Handling.NONE.onClick(
                                                        () -> desk.select(player.guid())))
                                        .grow(),
                                player.vitae() < 1
                                        ? faint("Vitae " + Figures.percent(1 - player.vitae()))
                                                .in(Ink.BAD)
                                        : null,
                                level),
                        vital("Health", player.health(), Ink.HEALTH),
                        vital("Stamina", player.stamina(), Ink.STAMINA),
                        vital("Mana", player.mana(), Ink.MANA))
                .gap(3)
                .with(
                        Handling.NONE.onDrop(cargo ->
                                moves.intoScene(
                                        cargo, world, world.object(player.guid()).orElse(null))));
    }

    private static View vital(String name, VitalLevel level, Ink ink) {
        return bar(name, Figures.outOf(level.current(), level.maximum()), level.fraction(), ink);
    }
}
