package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.remark;

import java.util.Optional;
import java.util.function.Consumer;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.Usability;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/**
 * What a double click on a thing does. A tool that needs a target waits for the next selection, and
 * says so meanwhile.
 */
public final class DoubleClickUse implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "aim", "Choose a target", PanelSpec.Kind.POPUP, 240, PanelPosition.top(0, 150));
    private static final Usability ANY_TARGET = Usability.of(0xFFFF0000);

    private final PanelActions actions;
    private final DropRules moves;
    private final Consumer<ClientObject> reader;
    private @Nullable ClientObject tool;
    private Optional<ObjectGuid> selectedBefore = Optional.empty();

    /** With what opens a book. */
    public DoubleClickUse(PanelActions actions, DropRules moves, Consumer<ClientObject> reader) {
        this.actions = actions;
        this.moves = moves;
        this.reader = reader;
    }

    /** Whether a thing is a tool for things of the target's type. */
    static boolean suits(ClientObject tool, ClientObject target) {
        return tool.usability().hasAny(ANY_TARGET)
                && target.type().hasAny(ItemType.of(tool.get(IntProperty.TARGET_TYPE).orElse(0)));
    }

    /** Wears, wields, eats or applies a carried thing. */
    static Action<?> onSelf(Bot bot, ClientObject item) {
        if (!item.validLocations().isEmpty()) {
            return bot.wield(item);
        }
        return item.usability().hasAny(ANY_TARGET) ? bot.useOn(item, bot.self()) : bot.use(item);
    }

    void use(WorldSnapshot world, ClientObject item) {
        if (!world.isCarried(item.guid())) {
            moves.move(item, bot -> bot.pickUp(item));
        } else if (item.wielder().isPresent()) {
            moves.move(item, bot -> bot.unwield(item));
        } else if (item.flags().has(ObjectFlags.BOOK)) {
            reader.accept(item);
        } else if (item.validLocations().isEmpty() && item.usability().hasAny(ANY_TARGET)) {
            tool = item;
            selectedBefore = world.selection().map(ClientObject::guid);
        } else {
            actions.act("Using " + ObjectLabel.of(item), bot -> onSelf(bot, item));
        }
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var aimed = tool;
        if (aimed == null || !world.isCarried(aimed.guid())) {
            tool = null;
            return null;
        }
        var target =
                world.selection()
                        .filter(selected ->
                                !selected.guid().equals(aimed.guid())
                                        && !selectedBefore.equals(Optional.of(selected.guid())));
        if (target.isPresent()) {
            apply(world, aimed, target.get());
            return null;
        }
        return column(
                remark("Click what to use " + aimed.displayName() + " on."),
                aimed.usability().has(Usability.TARGET_SELF)
                        ? button(
                                "On myself",
                                () ->
                                        world.object(world.player().guid())
                                                .ifPresent(self -> apply(world, aimed, self)))
                        : null);
    }

    @Override
    public void closed() {
        tool = null;
    }

    private void apply(WorldSnapshot world, ClientObject aimed, ClientObject target) {
        tool = null;
        moves.useOn(world, aimed, target);
    }
}
