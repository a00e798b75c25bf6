package org.ispar.world.player.state;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.player.Shortcut;
import org.ispar.world.events.outbox.ObjectEvents;
import org.ispar.world.player.Toolbar;
import org.ispar.world.turn.ChangeContext;

/**
 * The toolbar's 18 shortcuts. A slot holds only a guid, which readers resolve through the table,
 * and is rebound, once a message, only when it or its own object changes.
 */
public final class ToolbarController {
    private final CurrentPlayer player;
    private final ChangeContext turn;

    /** A bit for each slot that the message in hand has touched. */
    private int touched;

    public ToolbarController(CurrentPlayer player, ChangeContext turn) {
        this.player = player;
        this.turn = turn;
    }

    /** An object of the table was added, changed, moved or removed. */
    public void objectChanged(ObjectGuid guid) {
        var shortcuts = player.get().preferences().shortcuts();
        if (turn.isHeard() && shortcuts.contains(guid)) {
            for (int slot = 0; slot < Toolbar.SLOTS; slot++) {
                touched |= shortcuts.get(slot).equals(guid) ? 1 << slot : 0;
            }
        }
    }

    /** The message is whole: tells of the slots that it touched. */
    public void finishTurn() {
        for (; touched != 0; touched &= touched - 1) {
            int slot = Integer.numberOfTrailingZeros(touched);
            turn.emit(world ->
                    new ObjectEvents.Rebound(world, slot, world.player().toolbar().object(slot)));
        }
    }

    /** The message was undone. */
    public void discard() {
        touched = 0;
    }

    void bind(int slot, ObjectGuid guid) {
        var preferences = player.get().preferences();
        if (isSlot(slot) && !preferences.shortcuts().get(slot).equals(guid)) {
            player.set(player.get().with(preferences.withShortcut(slot, guid)));
            touched |= 1 << slot;
        }
    }

    /** Sets every slot; those that aren't listed are cleared. */
    void bindAll(List<Shortcut> shortcuts) {
        var guids = new ArrayList<>(PlayerSettings.DEFAULT.shortcuts());
        shortcuts.stream()
                .filter(shortcut -> isSlot(shortcut.slot()))
                .forEach(shortcut -> guids.set(shortcut.slot(), shortcut.guid()));
        for (int slot = 0; slot < Toolbar.SLOTS; slot++) {
            bind(slot, guids.get(slot));
        }
    }

    private static boolean isSlot(int slot) {
        return slot >= 0 && slot < Toolbar.SLOTS;
    }
}
