package org.ispar.world.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.ispar.world.testing.Hero.hero;
import static org.ispar.world.testing.Item.APPLE;
import static org.ispar.world.testing.Item.GEM;
import static org.ispar.world.testing.Item.PACK;
import static org.ispar.world.testing.Item.PLAYER;
import static org.ispar.world.testing.Item.SWORD;
import static org.ispar.world.testing.Item.apple;
import static org.ispar.world.testing.Item.rat;
import static org.ispar.world.testing.Item.sword;
import static org.ispar.world.testing.Says.deleted;
import static org.ispar.world.testing.Says.put;
import static org.ispar.world.testing.TestWorld.worldOf;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.util.List;
import java.util.stream.IntStream;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.CharacterOption;
import org.ispar.protocol.message.inventory.SetStackSize;
import org.ispar.protocol.message.magic.AddToSpellBar;
import org.ispar.protocol.message.magic.RemoveFromSpellBar;
import org.ispar.protocol.message.player.AddShortcut;
import org.ispar.protocol.message.player.RemoveShortcut;
import org.ispar.protocol.message.player.SetOption;
import org.ispar.protocol.message.player.Shortcut;
import org.ispar.world.events.ShortcutChanged;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Test;

class ToolbarTest {
    @Test
    void anItemWithNoStubReachesItsSlot() {
        var world = worldOf(hero().shortcut(17, SWORD));
        assertThat(world.player().toolbar().object(17)).isEmpty();

        world.hear(sword().in(PACK));

        assertThat(world.player().toolbar().object(17))
                .map(ClientObject::icon)
                .contains(new DataId(0x0600_1000));
        assertThat(world.onlyEvent(ShortcutChanged.class))
                .extracting(ShortcutChanged::slot, ShortcutChanged::object)
                .containsExactly(17, world.now().object(SWORD));
    }

    @Test
    void anUnrelatedObjectRebindsNothing() {
        var world = worldOf(hero().shortcut(0, SWORD)).hear(sword().in(PLAYER)).forgetEvents();

        world.hear(
                apple().in(PLAYER),
                put(APPLE, PLAYER, 0),
                new SetStackSize(0, APPLE, 2, 10),
                deleted(APPLE),
                rat());

        assertThat(world.events(ShortcutChanged.class)).isEmpty();
    }

    @Test
    void aChangeOfItsOwnObjectRebindsJustItsSlots() {
        var world =
                worldOf(hero().shortcut(2, APPLE).shortcut(3, SWORD).shortcut(9, APPLE))
                        .hear(apple().in(PLAYER), sword().in(PLAYER))
                        .forgetEvents();

        world.hear(new SetStackSize(0, APPLE, 2, 10));

        assertThat(world.events(ShortcutChanged.class))
                .extracting(
                        ShortcutChanged::slot, event -> event.object().orElseThrow().stackSize())
                .containsExactly(tuple(2, 2), tuple(9, 2));
    }

    @Test
    void aSlotEmptiesWhenItsObjectGoesButKeepsItsGuid() {
        var world =
                worldOf(hero().shortcut(2, APPLE))
                        .hear(apple().in(PLAYER))
                        .forgetEvents()
                        .hear(deleted(APPLE));

        assertThat(world.onlyEvent(ShortcutChanged.class).object()).isEmpty();
        assertThat(world.player().toolbar().shortcut(2)).contains(APPLE);
    }

    @Test
    void shortcutsFollowTheClientsOwnActionsWithinEighteenSlots() {
        var world = worldOf(hero().shortcut(0, APPLE).shortcut(18, APPLE));

        world.send(
                new RemoveShortcut(0),
                new AddShortcut(new Shortcut(5, GEM)),
                new AddShortcut(new Shortcut(-1, GEM)),
                new RemoveShortcut(18));

        var toolbar = world.player().toolbar();
        assertThat(IntStream.range(-1, 20).filter(slot -> toolbar.shortcut(slot).isPresent()))
                .containsExactly(5);
        assertThat(world.events(ShortcutChanged.class))
                .extracting(ShortcutChanged::slot)
                .containsExactly(0, 5);
    }

    @Test
    void optionsAndSpellBarsFollowTheClientsOwnActions() {
        var world = worldWith();
        assertThat(world.player().option(CharacterOption.AUTO_REPEAT_ATTACKS)).isTrue();

        world.send(
                new SetOption(CharacterOption.AUTO_REPEAT_ATTACKS, false),
                new AddToSpellBar(new SpellId(1), 0, 7),
                new AddToSpellBar(new SpellId(2), 0, 7),
                new AddToSpellBar(new SpellId(3), 9, 7),
                new AddToSpellBar(new SpellId(4), 0, 8),
                new RemoveFromSpellBar(new SpellId(1), 7));

        assertThat(world.player().option(CharacterOption.AUTO_REPEAT_ATTACKS)).isFalse();
        assertThat(world.player().spellBars())
                .hasSize(8)
                .last()
                .isEqualTo(List.of(new SpellId(2), new SpellId(3)));
    }
}
