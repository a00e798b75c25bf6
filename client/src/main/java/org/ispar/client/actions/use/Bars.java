package org.ispar.client.actions.use;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Task;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.equipment.Arming;
import org.ispar.client.actions.equipment.Wielding;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.protocol.message.magic.AddToSpellBar;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.protocol.message.magic.RemoveFromSpellBar;
import org.ispar.protocol.message.player.AddShortcut;
import org.ispar.protocol.message.player.RemoveShortcut;
import org.ispar.protocol.message.player.Shortcut;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Toolbar;

/**
 * The toolbar and the spell bars. The world follows the client's own messages, as the server sends
 * none.
 */
public final class Bars {
    private static final int SPELL_BARS = 8;
    private static final LayeredSpell NO_SPELL = new LayeredSpell(new SpellId(0), 0);

    private Bars() {}

    public static CompletableFuture<WorldSnapshot> addShortcut(
            Task task, int slot, ClientObject item) {
        task.send(new AddShortcut(new Shortcut(requireSlot(slot), item.guid(), NO_SPELL)));
        return task.done();
    }

    public static CompletableFuture<WorldSnapshot> removeShortcut(Task task, int slot) {
        task.send(new RemoveShortcut(requireSlot(slot)));
        return task.done();
    }

    public static CompletableFuture<WorldSnapshot> useShortcut(Actor actor, int slot) {
        var world = actor.world();
        var item =
                world.player()
                        .toolbar()
                        .object(requireSlot(slot))
                        .orElseThrow(() ->
                                Actor.impossible(
                                        "There is nothing in slot " + slot + " of the toolbar."));
        var targets = ItemType.of(item.get(IntProperty.TARGET_TYPE).orElse(0));
        boolean isWieldedToBeUsed = item.wielder().isPresent() && !targets.isEmpty();
        if (!item.validLocations().isEmpty() && !isWieldedToBeUsed) {
            return Containers.pickUp(actor, item)
                    .thenCompose(
                            held -> Arming.stayingReady(actor, () -> Wielding.wield(actor, held)))
                    .thenApply(_ -> actor.world());
        }
        if (targets.isEmpty()) {
            return Uses.use(actor, item);
        }
        // A healing kit is for any creature by its description, but heals only players.
        var suits = item.flags().has(ObjectFlags.HEALER) ? Filters.player() : Filters.type(targets);
        var target =
                world.selection()
                        .filter(suits)
                        .or(() -> world.object(actor.guid()).filter(suits))
                        .orElseThrow(() ->
                                Actor.impossible("Select what to use the " + item.name() + " on."));
        return Uses.useOn(actor, item, target);
    }

    public static CompletableFuture<WorldSnapshot> addSpell(
            Task task, int bar, int position, SpellId spell) {
        var bars = task.world().player().spellBars();
        var spells = requireBar(bar) < bars.size() ? bars.get(bar) : List.<SpellId>of();
        if (position < 0) {
            throw Actor.impossible(
                    "Positions are counted from 0, so there is no position " + position + ".");
        }
        if (!task.world().player().spellbook().contains(spell)) {
            throw Actor.impossible("The character doesn't know spell " + spell.value() + ".");
        }
        // ACE ignores a spell that is on the bar already.
        if (spells.contains(spell)) {
            task.send(new RemoveFromSpellBar(spell, bar));
        }
        task.send(
                new AddToSpellBar(
                        spell,
                        Math.min(position, spells.size() - (spells.contains(spell) ? 1 : 0)),
                        bar));
        return task.done();
    }

    public static CompletableFuture<WorldSnapshot> removeSpell(Task task, int bar, SpellId spell) {
        task.send(new RemoveFromSpellBar(spell, requireBar(bar)));
        return task.done();
    }

    private static int requireSlot(int slot) {
        if (slot < 0 || slot >= Toolbar.SLOTS) {
            throw Actor.impossible(
                    "The toolbar has slots 0 to " + (Toolbar.SLOTS - 1) + ", not " + slot + ".");
        }
        return slot;
    }

    private static int requireBar(int bar) {
        if (bar < 0 || bar >= SPELL_BARS) {
            throw Actor.impossible(
                    "The spell bars are 0 to " + (SPELL_BARS - 1) + ", not " + bar + ".");
        }
        return bar;
    }
}
