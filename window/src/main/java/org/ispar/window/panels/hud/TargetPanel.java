package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.strong;

import java.util.OptionalDouble;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.items.BookPanel;
import org.ispar.window.panels.items.DropRules;
import org.ispar.window.panels.items.ExaminePanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** The selection, with its health and what can be done to it. */
public final class TargetPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec("target", "Target", PanelSpec.Kind.FIXTURE, 260, PanelPosition.top(0, 8));

    private final PanelActions actions;
    private final DropRules moves;
    private final ExaminePanel examiner;
    private final BookPanel reader;

    public TargetPanel(
            PanelActions actions, DropRules moves, ExaminePanel examiner, BookPanel reader) {
        this.actions = actions;
        this.moves = moves;
        this.examiner = examiner;
        this.reader = reader;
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
        var target = world.selection().orElse(null);
        if (target == null) {
            return null;
        }
        boolean isSelf = target.guid().equals(world.player().guid());
        var health =
                isSelf
                        ? OptionalDouble.of(world.player().health().fraction())
                        : target.healthFraction();
        var metres = isSelf ? OptionalDouble.empty() : world.distanceTo(target.guid());
        var view =
                column(
                                row(
                                                strong(ObjectLabel.of(target))
                                                        .in(RadarPanel.colourOf(target))
                                                        .grow(),
                                                faint(
                                                        metres.isPresent()
                                                                ? Math.round(metres.getAsDouble())
                                                                        + " m"
                                                                : ""),
                                                isSelf ? null : verb(world, target),
                                                button("Examine", () -> examiner.examine(target))
                                                        .small())
                                        .gap(4),
                                health.isPresent()
                                        ? bar(
                                                "Health",
                                                Formats.percent(health.getAsDouble()),
                                                health.getAsDouble(),
                                                ThemeColour.HEALTH)
                                        : null)
                        .gap(4);
        return metres.isEmpty()
                ? view
                : view.with(
                        MouseActions.NONE.onDrop(
                                draggable -> moves.ontoTarget(draggable, world, target)));
    }

    public void examine(ClientObject thing) {
        examiner.examine(thing);
    }

    /** Goes to a thing, and picks it up or uses it. */
    public void use(WorldSnapshot world, ClientObject thing) {
        if (Filters.item().test(thing) && !world.isCarried(thing.guid())) {
            actions.pursue("Taking " + ObjectLabel.of(thing), bot -> bot.pickUp(thing));
        } else {
            actions.cautions()
                    .beforeUsing(
                            thing,
                            () ->
                                    actions.pursue(
                                            "Using " + ObjectLabel.of(thing),
                                            bot -> bot.use(thing)));
        }
    }

    private @Nullable View verb(WorldSnapshot world, ClientObject target) {
        if (target.flags().has(ObjectFlags.BOOK)) {
            return button("Read", () -> reader.read(target)).small();
        } else if (world.isCarried(target.guid()) || Filters.monster().test(target)) {
            return null;
        } else if (Filters.player().test(target)) {
            return button(
                            "Trade",
                            () -> actions.pursue("Opening a trade", bot -> bot.openTrade(target)))
                    .small();
        }
        return button(Filters.item().test(target) ? "Take" : "Use", () -> use(world, target))
                .small();
    }
}
