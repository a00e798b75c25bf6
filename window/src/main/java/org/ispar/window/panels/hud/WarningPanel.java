package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.strong;

import java.time.Duration;
import java.util.Optional;
import org.ispar.client.bot.LiveBot;
import org.ispar.core.identity.CellId;
import org.ispar.dat.Dats;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** Why the scene can't be trusted, for as long as that lasts. */
public final class WarningPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "warning", "Warnings", PanelSpec.Kind.GHOST, 0, PanelPosition.top(0, 112));

    /** A server acknowledges every 2 s, so this lets one such packet be lost. */
    private static final Duration USUAL_SILENCE = Duration.ofSeconds(5);

    private final PanelActions actions;

    public WarningPanel(PanelActions actions) {
        this.actions = actions;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public float period() {
        return 0.5f;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var warning =
                actions.bot().orElse(null) instanceof LiveBot bot
                        ? ofSilence(bot.session().silence())
                        : actions.source().flatMap(capture -> ofDats(capture.dats(), world));
        return warning.map(words -> strong(words).in(ThemeColour.BAD)).orElse(null);
    }

    static Optional<String> ofSilence(Duration silence) {
        return silence.compareTo(USUAL_SILENCE) < 0
                ? Optional.empty()
                : Optional.of("No word from the server for " + silence.toSeconds() + " s");
    }

    static Optional<String> ofDats(Dats dats, WorldSnapshot world) {
        boolean lacksPlace =
                world.position(world.player().guid())
                        .filter(position -> lacks(dats, position.cell()))
                        .isPresent();
        // Icons stand for the models too. A few may be missing from any server's own content.
        var objects = world.objects();
        long unknown =
                objects.stream().filter(object -> dats.fileOf(object.icon()) == null).count();
        return lacksPlace || unknown * 2 > objects.size()
                ? Optional.of(
                        "These DATs lack what the capture shows. Give --dats the folder that it was played with.")
                : Optional.empty();
    }

    private static boolean lacks(Dats dats, CellId cell) {
        return cell.isIndoors()
                ? Dats.unlessDamaged(() -> dats.envCell(cell)) == null
                : Dats.unlessDamaged(() -> dats.landBlock(cell.landblock())) == null;
    }
}
