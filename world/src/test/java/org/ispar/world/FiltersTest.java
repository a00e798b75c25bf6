package org.ispar.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.Item.APPLE;
import static org.ispar.world.testing.Item.CHEST;
import static org.ispar.world.testing.Item.PLAYER;
import static org.ispar.world.testing.Item.RAT;
import static org.ispar.world.testing.Item.STRANGER;
import static org.ispar.world.testing.Item.SWORD;
import static org.ispar.world.testing.Item.apple;
import static org.ispar.world.testing.Item.chest;
import static org.ispar.world.testing.Item.creature;
import static org.ispar.world.testing.Item.person;
import static org.ispar.world.testing.Item.rat;
import static org.ispar.world.testing.Item.sword;
import static org.ispar.world.testing.Says.appraised;
import static org.ispar.world.testing.Says.layered;
import static org.ispar.world.testing.TestWorld.empty;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.protocol.message.combat.UpdateHealth;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.testing.TestWorld;
import org.junit.jupiter.api.Test;

class FiltersTest {
    private static final ObjectGuid SMITH = new ObjectGuid(0x7A9B_4002);
    private static final ObjectGuid PET = new ObjectGuid(0x8000_0100);
    private static final ObjectGuid FAR_RAT = new ObjectGuid(0x8000_0101);

    private final TestWorld world =
            worldWith(
                    person(STRANGER, "Corwin").at(1),
                    chest(),
                    creature(SMITH, "Smith", ObjectFlags.VENDOR).at(3),
                    creature(PET, "Cat", ObjectFlags.ATTACKABLE)
                            .with(weenie -> weenie.petOwner(STRANGER))
                            .at(4),
                    rat(),
                    creature(FAR_RAT, "Black Rat", ObjectFlags.ATTACKABLE).at(190),
                    sword().in(PLAYER),
                    apple().at(6));

    @Test
    void theNearestMonsterIsNoPlayerVendorOrPetAndIsNotDying() {
        assertThat(world.now().nearest(Filters.monster())).map(ClientObject::guid).contains(RAT);

        assertThat(world.hear(new UpdateHealth(RAT, 0)).now().nearest(Filters.monster()))
                .map(ClientObject::guid)
                .contains(FAR_RAT);
        assertThat(world.now().distanceTo(FAR_RAT)).hasValue(190);
    }

    @Test
    void queriesByDistanceLeaveOutThePlayerAndWhatIsCarried() {
        assertThat(world.now().nearest(Filters.player()))
                .map(ClientObject::guid)
                .contains(STRANGER);
        assertThat(world.now().within(3.5, Filters.any()))
                .extracting(ClientObject::guid)
                .containsExactly(STRANGER, CHEST, SMITH);
        assertThat(matches(Filters.item().and(Filters.within(world.now(), 10))))
                .containsExactly(APPLE);
        assertThat(empty().now().nearest(Filters.any())).isEmpty();
    }

    @Test
    void kindsAndNamesAreToldApart() {
        assertThat(matches(Filters.npc())).containsExactly(SMITH);
        assertThat(matches(Filters.container())).containsExactly(CHEST);
        assertThat(matches(Filters.fits(EquipMask.ANY_HAND))).containsExactly(SWORD);
        assertThat(matches(Filters.named("RAT"))).containsExactly(RAT, FAR_RAT);
        assertThat(matches(Filters.named(Pattern.compile("^Bl")))).containsExactly(FAR_RAT);
        assertThat(matches(Filters.namedExactly("rat"))).isEmpty();
    }

    @Test
    void anAppraisedPropertyMatchesOnlyOnceItIsKnown() {
        var fine = Filters.property(IntProperty.ITEM_WORKMANSHIP, level -> level < 9);
        assertThat(matches(fine)).isEmpty();

        world.hear(
                appraised(SWORD, IntProperty.ITEM_WORKMANSHIP, 8)
                        .spells(List.of(layered(35)))
                        .build());

        assertThat(matches(fine.and(Filters.appraised()).and(Filters.withSpell(new SpellId(35)))))
                .containsExactly(SWORD);
    }

    private List<ObjectGuid> matches(Predicate<ClientObject> filter) {
        return world.now().objects(filter).stream().map(ClientObject::guid).toList();
    }
}
