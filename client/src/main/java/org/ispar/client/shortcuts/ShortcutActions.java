package org.ispar.client.shortcuts;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.ispar.client.Action;
import org.ispar.client.abilities.Shortcuts;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Task;
import org.ispar.client.body.Body;
import org.ispar.client.body.BodyTask;
import org.ispar.client.equipment.Arming;
import org.ispar.client.tools.ToolActions;
import org.ispar.client.use.UseActions;
import org.ispar.client.use.UseChecks;
import org.ispar.core.identity.SpellId;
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
public record ShortcutActions(Body body, Arming arming, UseActions uses, ToolActions tools)
        implements Shortcuts {
    private static final int SPELL_BARS = 8;
    private static final LayeredSpell NO_SPELL = new LayeredSpell(new SpellId(0), 0);

    @Override
    public Action<WorldSnapshot> addShortcut(int slot, ClientObject item) {
        return change(task ->
                task.send(new AddShortcut(new Shortcut(requireSlot(slot), item.guid(), NO_SPELL))));
    }

    @Override
    public Action<WorldSnapshot> removeShortcut(int slot) {
        return change(task -> task.send(new RemoveShortcut(requireSlot(slot))));
    }

    @Override
    public Action<WorldSnapshot> useShortcut(int slot) {
        return body.act(task ->
                use(
                        task,
                        task.world()
                                .player()
                                .toolbar()
                                .object(requireSlot(slot))
                                .orElseThrow(() ->
                                        Failures.impossible(
                                                "There is nothing in slot "
                                                        + slot
                                                        + " of the toolbar."))));
    }

    @Override
    public Action<WorldSnapshot> addToSpellBar(int bar, int position, SpellId spell) {
        return change(task -> {
            var player = task.world().player();
            var spells =
                    requireBar(bar) < player.spellBars().size()
                            ? player.spellBars().get(bar)
                            : List.<SpellId>of();
            Checks.require(
                    position >= 0,
                    "Positions are counted from 0, so there is no position " + position + ".");
            Checks.require(
                    player.spellbook().contains(spell),
                    "The character doesn't know spell " + spell.value() + ".");
            // ACE ignores a spell that is on the bar already.
            if (spells.contains(spell)) {
                task.send(new RemoveFromSpellBar(spell, bar));
            }
            task.send(
                    new AddToSpellBar(
                            spell,
                            Math.min(position, spells.size() - (spells.contains(spell) ? 1 : 0)),
                            bar));
        });
    }

    @Override
    public Action<WorldSnapshot> removeFromSpellBar(int bar, SpellId spell) {
        return change(task -> task.send(new RemoveFromSpellBar(spell, requireBar(bar))));
    }

    private Action<WorldSnapshot> change(Consumer<Task> sending) {
        return body.tasks()
                .act(
                        Lane.FREE,
                        task -> {
                            sending.accept(task);
                            return task.done();
                        });
    }

    private CompletableFuture<WorldSnapshot> use(BodyTask task, ClientObject item) {
        boolean needsTarget = UseChecks.needsTarget(item);
        if (!item.validLocations().isEmpty() && !(item.wielder().isPresent() && needsTarget)) {
            return arming.wield(task, item).thenApply(_ -> task.world());
        }
        if (!needsTarget) {
            return uses.use(task, item);
        }
        // A healing kit is for any creature by its description, but heals only players.
        var suits =
                item.flags().has(ObjectFlags.HEALER)
                        ? Filters.player()
                        : Filters.type(UseChecks.targetTypes(item));
        var world = task.world();
        var target =
                world.selection()
                        .filter(suits)
                        .or(() ->
                                world.object(task.guid())
                                        .filter(suits)
                                        .filter(_ ->
                                                world.selection().isEmpty()
                                                        || item.flags().has(ObjectFlags.HEALER)))
                        .orElseThrow(() ->
                                Failures.impossible(
                                        "Select what to use the " + item.name() + " on."));
        return tools.useOn(task, item, target);
    }

    private static int requireSlot(int slot) {
        Checks.require(
                slot >= 0 && slot < Toolbar.SLOTS,
                "The toolbar has slots 0 to " + (Toolbar.SLOTS - 1) + ", not " + slot + ".");
        return slot;
    }

    private static int requireBar(int bar) {
        Checks.require(
                bar >= 0 && bar < SPELL_BARS,
                "The spell bars are 0 to " + (SPELL_BARS - 1) + ", not " + bar + ".");
        return bar;
    }
}
