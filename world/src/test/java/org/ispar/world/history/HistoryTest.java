package org.ispar.world.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.ispar.world.testing.Hero.hero;
import static org.ispar.world.testing.Item.GEM;
import static org.ispar.world.testing.Item.PLAYER;
import static org.ispar.world.testing.Item.RAT;
import static org.ispar.world.testing.Item.SWORD;
import static org.ispar.world.testing.Item.apple;
import static org.ispar.world.testing.Item.creature;
import static org.ispar.world.testing.Item.item;
import static org.ispar.world.testing.Item.rat;
import static org.ispar.world.testing.Item.sword;
import static org.ispar.world.testing.Says.deleted;
import static org.ispar.world.testing.Says.put;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.util.stream.IntStream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.StringProperty;
import org.ispar.protocol.message.appraisal.AppraisalResultBuilder;
import org.ispar.protocol.message.combat.UpdateHealth;
import org.ispar.protocol.message.inventory.InventoryRemoveObject;
import org.ispar.protocol.message.inventory.Wield;
import org.ispar.protocol.message.login.LoggedOff;
import org.ispar.protocol.message.property.PublicUpdateInt;
import org.ispar.protocol.message.property.PublicUpdateString;
import org.ispar.world.history.log.HistoryLog;
import org.ispar.world.model.WorldSetup;
import org.ispar.world.testing.TestWorld;
import org.junit.jupiter.api.Test;

class HistoryTest {
    @Test
    void aRoutineMessageIsToldByWhatItDid() {
        var world = worldWith(sword().in(PLAYER));

        world.hear(new AppraisalResultBuilder().guid(SWORD).build());

        assertThat(world.model.history().of(SWORD).getLast().text()).isEqualTo("was appraised");
    }

    @Test
    void itTellsWhereASwordWentWhenAndByWhichMessage() {
        var world = worldWith(creature(RAT, "Smith", ObjectFlags.VENDOR).at(2), sword().in(PLAYER));

        world.pass(2)
                .hear(new Wield(SWORD, EquipMask.MELEE_WEAPON))
                .pass(1)
                .hear(put(SWORD, RAT, 0), deleted(RAT))
                .pass(30);

        assertThat(world.model.history().of(SWORD))
                .extracting(
                        entry -> entry.time().toSeconds(),
                        entry -> entry.message().orElse(""),
                        HistoryEntry::text)
                .containsExactly(
                        tuple(
                                0L,
                                "CreateObject",
                                "Long Sword appeared in Brenna (0x50000001), slot 0"),
                        tuple(2L, "Wield", "now wielded by Brenna (0x50000001) at MELEE_WEAPON"),
                        tuple(
                                3L,
                                "PutInContainer",
                                "left Brenna (0x50000001); now in Smith (0x80000005), slot 0"),
                        tuple(
                                33L,
                                "",
                                "Long Sword was forgotten, being out of sight and out of the player's hands"));
    }

    @Test
    void itTellsWhatWasIgnoredAndWhyForBothTables() {
        var world =
                worldWith(
                        sword().instance(3),
                        new PublicUpdateInt(5, SWORD, IntProperty.VALUE, 1),
                        new PublicUpdateInt(4, SWORD, IntProperty.VALUE, 2),
                        deleted(SWORD));

        assertThat(world.model.history().of(SWORD))
                .filteredOn(entry -> entry.kind() == HistoryEntry.Kind.IGNORED)
                .extracting(entry -> entry.message().orElseThrow())
                .containsExactly("PublicUpdateInt", "DeleteObject");
        assertThat(world.history(SWORD))
                .contains("value became 1", "ignored: the stamp of VALUE is 4, older than 5");
    }

    @Test
    void aGoneObjectIsFoundByTheNameThatItHadEvenAfterLogOff() {
        var world =
                worldWith(
                        sword().in(PLAYER),
                        item(GEM, "Sword of Glass"),
                        apple(),
                        deleted(SWORD),
                        new LoggedOff());

        assertThat(world.model.history().named("SWORD")).containsExactly(SWORD, GEM);
    }

    @Test
    void repeatsAreFoldedIntoOneEntry() {
        var world = worldWith(rat());
        IntStream.range(0, 50).forEach(i -> world.hear(new UpdateHealth(RAT, 1 - i / 100f)));

        assertThat(world.model.history().of(RAT))
                .extracting(HistoryEntry::count)
                .containsExactly(1, 50);
    }

    @Test
    void aPassingCrowdStaysWithinTheBudgetAndDoesNotPushOutThePlayersThings() {
        var world = worldWith(sword().in(PLAYER), new InventoryRemoveObject(SWORD));

        for (int i = 0; i < 3_000; i++) {
            var guid = new ObjectGuid(0x9000_0000 + i);
            world.hear(
                            item(guid, "Passer-by " + i).at(9),
                            new PublicUpdateString(
                                    0, StringProperty.of(5), guid, "x".repeat(i * 10)),
                            deleted(guid))
                    .forgetEvents();
        }

        assertThat(((HistoryLog) world.model.history()).usedBytes())
                .isBetween(1L, WorldSetup.DEFAULT_HISTORY_BYTES);
        assertThat(world.history(SWORD))
                .last()
                .isEqualTo("Long Sword was used up, merged or given away");
        assertThat(world.history(new ObjectGuid(0x9000_0000))).isEmpty();
    }

    @Test
    void withNoBudgetNothingIsKept() {
        assertThat(
                        new TestWorld(WorldSetup.forReplay())
                                .hear(hero(), sword().in(PLAYER))
                                .history(SWORD))
                .isEmpty();
    }
}
