package org.ispar.world.player.toolbar;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.player.AddShortcut;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.QualitiesBuilder;
import org.ispar.protocol.message.player.RemoveShortcut;
import org.ispar.protocol.message.player.Shortcut;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ShortcutChanged;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Toolbar;
import org.ispar.world.store.GuidList;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/**
 * Follows the toolbar's 18 shortcuts. A slot holds only a guid, which readers resolve through the
 * object table. The server stores a change but never answers it, so the slots follow what the
 * client sends.
 */
public final class ToolbarSubject implements Subject {

    /** One guid for each slot; none for an empty slot. */
    public static final StateKey<GuidList> SHORTCUTS =
            new StateKey<>(GuidList.copyOf(Collections.nCopies(Toolbar.SLOTS, ObjectGuid.NONE)));

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        if (event instanceof PlayerDescription description) {
            context.set(SHORTCUTS, SHORTCUTS.initial());
            List<Shortcut> saved =
                    Objects.requireNonNullElse(description.options().shortcuts(), List.of());
            saved.forEach(shortcut -> bind(shortcut.slot(), shortcut.guid(), context));
        }
    }

    @Override
    public void applyOwn(GameAction action, SubjectContext context) {
        switch (action) {
            case AddShortcut add -> bind(add.shortcut().slot(), add.shortcut().guid(), context);
            case RemoveShortcut remove -> bind(remove.slot(), ObjectGuid.NONE, context);
            default -> {}
        }
    }

    /** A slot has one event a message, and only if it or its own object has changed. */
    @SuppressWarnings("ReferenceEquality") // A version that has not changed is the same instance.
    @Override
    public void compare(WorldVersion before, WorldVersion after, SubjectContext context) {
        var was = before.get(SHORTCUTS);
        var now = after.get(SHORTCUTS);
        var changed = context.changedObjects();
        if (was == now && Collections.disjoint(changed, now)) {
            return;
        }
        for (int i = 0; i < Toolbar.SLOTS; i++) {
            int slot = i;
            if (!was.get(slot).equals(now.get(slot)) || changed.contains(now.get(slot))) {
                context.emit(world ->
                        new ShortcutChangedEvent(
                                world, slot, world.player().toolbar().object(slot)));
            }
        }
    }

    @Override
    public void describe(
            PlayerState state, QualitiesBuilder qualities, PlayerOptionsBuilder options) {
        var slots = state.get(SHORTCUTS);
        options.shortcuts(
                IntStream.range(0, slots.size())
                        .filter(slot -> !slots.get(slot).isNone())
                        .mapToObj(slot -> new Shortcut(slot, slots.get(slot)))
                        .toList());
    }

    private static void bind(int slot, ObjectGuid guid, SubjectContext context) {
        if (slot >= 0 && slot < Toolbar.SLOTS) {
            var slots = new ArrayList<>(context.get(SHORTCUTS));
            slots.set(slot, guid);
            context.set(SHORTCUTS, GuidList.copyOf(slots));
        }
    }

    private record ShortcutChangedEvent(
            WorldSnapshot world, int slot, Optional<ClientObject> object)
            implements ShortcutChanged {}
}
