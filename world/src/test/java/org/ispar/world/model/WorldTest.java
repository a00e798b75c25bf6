package org.ispar.world.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.Hero.hero;
import static org.ispar.world.testing.Item.APPLE;
import static org.ispar.world.testing.Item.CHEST;
import static org.ispar.world.testing.Item.GEM;
import static org.ispar.world.testing.Item.PLAYER;
import static org.ispar.world.testing.Item.STRANGER;
import static org.ispar.world.testing.Item.SWORD;
import static org.ispar.world.testing.Item.apple;
import static org.ispar.world.testing.Item.chest;
import static org.ispar.world.testing.Item.gem;
import static org.ispar.world.testing.Item.rat;
import static org.ispar.world.testing.Item.sword;
import static org.ispar.world.testing.Says.deleted;
import static org.ispar.world.testing.Says.listed;
import static org.ispar.world.testing.Says.put;
import static org.ispar.world.testing.TestWorld.asMessage;
import static org.ispar.world.testing.TestWorld.empty;
import static org.ispar.world.testing.TestWorld.worldOf;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.time.Duration;
import java.util.ArrayList;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Vital;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.chat.ErrorNotice;
import org.ispar.protocol.message.chat.HearChannel;
import org.ispar.protocol.message.chat.HearEmote;
import org.ispar.protocol.message.chat.HearRoom;
import org.ispar.protocol.message.chat.HearSpeech;
import org.ispar.protocol.message.chat.HearTell;
import org.ispar.protocol.message.chat.PopupString;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.chat.TransientString;
import org.ispar.protocol.message.combat.VictimNotification;
import org.ispar.protocol.message.inventory.Wield;
import org.ispar.protocol.message.login.LoggedOff;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.property.PrivateUpdateInt;
import org.ispar.protocol.message.property.PrivateUpdateVitalLevel;
import org.ispar.world.Event;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.events.EnteredWorld;
import org.ispar.world.events.LeftWorld;
import org.ispar.world.events.ObjectMoved;
import org.ispar.world.events.ObjectRemoved;
import org.ispar.world.events.PlayerDied;
import org.ispar.world.objects.RemovalReason;
import org.junit.jupiter.api.Test;

class WorldTest {
    @Test
    void aSnapshotNeverChanges() {
        var world = worldWith(sword().in(PLAYER));
        var before = world.now();

        world.hear(
                new PrivateUpdateVitalLevel(0, Vital.HEALTH, 1), deleted(SWORD), new LoggedOff());

        assertThat(before.inventory()).hasSize(1);
        assertThat(before.player().health().current()).isEqualTo(40);
        assertThat(before.entities().size()).isEqualTo(2);
    }

    @Test
    void eachEventCarriesTheSnapshotOfItsWholeMessage() {
        var world =
                worldWith(chest(), apple().in(PLAYER), gem().in(PLAYER))
                        .hear(listed(CHEST, APPLE, GEM), deleted(GEM));

        assertThat(world.events(ObjectMoved.class))
                .hasSize(2)
                .allSatisfy(event -> assertThat(event.world().contents(CHEST).items()).hasSize(2));
    }

    @Test
    void whatAListenerFeedsBackWaitsForTheTailOfTheMessage() {
        var world = worldWith(chest(), apple().in(PLAYER), gem().in(PLAYER));
        var heard = new ArrayList<String>();
        world.model.listen(event -> {
            heard.add(event.getClass().getSimpleName());
            if (heard.size() == 1) {
                world.hear(deleted(GEM));
            }
        });

        world.hear(listed(CHEST, APPLE, GEM));

        assertThat(heard)
                .containsExactly(
                        "ObjectMovedEvent",
                        "ObjectMovedEvent",
                        "ContainerOpenedEvent",
                        "ObjectRemovedEvent");
    }

    @Test
    void aTurnThatThrowsIsUndoneAndTheWorldGoesOn() {
        var world = worldOf(hero().shortcut(0, GEM)).hear(gem().in(PLAYER)).forgetEvents();
        var whole = hero().with(IntProperty.AGE, 9).carrying(APPLE, SlotKind.ITEM).describe();
        // No decoder gives a description without options, so applying one fails half way.
        var broken =
                new PlayerDescription(
                        whole.properties(),
                        whole.qualities(),
                        null,
                        whole.contents(),
                        whole.equipment());

        withoutLogging(() -> world.model.apply(asMessage(broken), world.nowNanos()));

        assertThat(world.model.failures()).isOne();
        assertThat(world.items(PLAYER)).containsExactly(GEM);
        assertThat(world.player().get(IntProperty.AGE)).isEmpty();
        assertThat(world.events(Event.class)).isEmpty();
    }

    @Test
    void aListenerThatThrowsMissesNothing() {
        var world = worldWith(chest(), apple().in(PLAYER));
        var heard = new ArrayList<Event>();
        world.model.listen(event -> {
            heard.add(event);
            throw new IllegalStateException("a careless listener");
        });

        withoutLogging(() -> world.hear(listed(CHEST, APPLE)));

        assertThat(heard).hasSize(2);
    }

    @Test
    void logOffClearsBothTablesAndAnotherCharacterMayEnter() {
        var world =
                worldWith(sword().in(PLAYER), rat(), put(GEM, PLAYER, 0))
                        .hear(new LoggedOff(), new TransientString("late"));

        assertThat(world.now().isInWorld()).isFalse();
        assertThat(world.now().index().rows().size() + world.now().entities().size()).isZero();
        assertThat(world.player().health().maximum()).isZero();
        assertThat(world.model.nextDeadlineNanos()).isEqualTo(Long.MAX_VALUE);
        assertThat(world.events(ObjectRemoved.class))
                .hasSize(3)
                .allMatch(event -> event.reason() == RemovalReason.LOGGED_OFF);
        assertThat(world.onlyEvent(LeftWorld.class).before().inventory()).hasSize(1);

        world.hear(new EventMessage(STRANGER, 0, hero().describe()));
        assertThat(world.onlyEvent(EnteredWorld.class).world().player().guid()).isEqualTo(STRANGER);
    }

    @Test
    void aCaptureThatStartsInMidSessionLearnsThePlayerFromAnEnvelope() {
        assertThat(
                        empty().hear(new Wield(SWORD, EquipMask.MELEE_WEAPON), sword())
                                .now()
                                .equipment())
                .hasSize(1);
    }

    @Test
    void timeCountsFromTheStartAndNeverRunsBackwards() {
        var world = worldWith().pass(5).pass(-3);

        assertThat(world.now().time()).isEqualTo(Duration.ofSeconds(5));
    }

    @Test
    void aDeathIsOneEventInTheServersWords() {
        var world =
                worldWith()
                        .hear(
                                new VictimNotification("A rat got you!"),
                                new PrivateUpdateInt(0, IntProperty.NUM_DEATHS, 1));

        assertThat(world.onlyEvent(PlayerDied.class).text()).isEqualTo("A rat got you!");
    }

    @Test
    void chatOfEveryKindIsOneEvent() {
        var world =
                worldWith()
                        .hear(
                                new HearSpeech("hi", "Brenna", PLAYER, ChatType.SPEECH),
                                new HearTell(
                                        "buff me", "Corwin", STRANGER, PLAYER, ChatType.TELL, 0),
                                new HearEmote(STRANGER, "Corwin", "waves"),
                                new HearChannel(ChatChannel.FELLOWSHIP, "", "ready"),
                                HearRoom.ofSpeech(2, ChatRoom.GENERAL, STRANGER, "Corwin", "wts"),
                                HearRoom.ofReceipt(1),
                                new SystemChat("Welcome", ChatType.BROADCAST),
                                new TransientString("Too far"),
                                new ErrorNotice(WeenieError.of(0)),
                                new PopupString("Read me"));

        var lines = world.events(ChatHeard.class);
        assertThat(lines)
                .extracting(Object::toString)
                .containsExactly(
                        "SPEECH from Brenna: hi",
                        "TELL from Corwin: buff me",
                        "EMOTE from Corwin: waves",
                        "CHANNEL from Brenna: ready",
                        "ROOM from Corwin: wts",
                        "SYSTEM: Welcome",
                        "NOTICE: Too far",
                        "POPUP: Read me");
        assertThat(lines)
                .filteredOn(ChatHeard::isOwn)
                .extracting(ChatHeard::text)
                .containsExactly("hi", "ready");
        assertThat(lines.get(1).sender()).contains(STRANGER);
        assertThat(lines.get(3).channel()).contains(ChatChannel.FELLOWSHIP);
        assertThat(lines.get(4).room()).contains(ChatRoom.GENERAL);
    }

    private static void withoutLogging(Runnable work) {
        var logger = Logger.getLogger("org.ispar.world");
        logger.setLevel(Level.OFF);
        try {
            work.run();
        } finally {
            logger.setLevel(null);
        }
    }
}
