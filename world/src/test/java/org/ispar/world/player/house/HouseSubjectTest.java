package org.ispar.world.player.house;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.Item.PLAYER;
import static org.ispar.world.testing.Item.STRANGER;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.HouseType;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.Table;
import org.ispar.protocol.message.house.AvailableHouses;
import org.ispar.protocol.message.house.GuestList;
import org.ispar.protocol.message.house.HouseAccess;
import org.ispar.protocol.message.house.HouseData;
import org.ispar.protocol.message.house.HouseFlags;
import org.ispar.protocol.message.house.HouseProfile;
import org.ispar.protocol.message.house.HouseStatus;
import org.ispar.protocol.message.house.Payment;
import org.ispar.protocol.message.house.Restrictions;
import org.ispar.protocol.message.house.UpdateRentPayment;
import org.ispar.protocol.message.house.UpdateRentTime;
import org.ispar.world.events.HouseChanged;
import org.ispar.world.player.OwnedHouse;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.testing.Item;
import org.ispar.world.testing.TestWorld;
import org.junit.jupiter.api.Test;

class HouseSubjectTest {
    private static final ObjectGuid HOUSE = new ObjectGuid(0x7A9B4005);
    private static final ObjectGuid MONARCH = new ObjectGuid(0x50000009);
    private static final long DAY = 86_400;

    @Test
    void aNewPeriodOfRentIsUnpaidUntilTheServerSaysOtherwise() {
        var world = TestWorld.worldWith(house(HouseType.COTTAGE), new UpdateRentTime(30 * DAY));
        assertThat(owned(world).rentDue()).isEqualTo(Instant.ofEpochSecond(60 * DAY));
        assertThat(owned(world).isRentPaid()).isFalse();

        world.hear(new UpdateRentPayment(rent(5)));
        assertThat(world.onlyEvent(HouseChanged.class).after().orElseThrow().isRentPaid()).isTrue();
    }

    @Test
    void anApartmentsPeriodIsThreeTimesAsLong() {
        assertThat(owned(TestWorld.worldWith(house(HouseType.APARTMENT))).rentDue())
                .isEqualTo(Instant.ofEpochSecond(90 * DAY));
    }

    @Test
    void anEvictionTakesTheHouseAway() {
        var world =
                TestWorld.worldWith(house(HouseType.VILLA))
                        .hear(new HouseStatus(WeenieError.HOUSE_EVICTED));

        assertThat(world.onlyEvent(HouseChanged.class).after()).isEmpty();
    }

    @Test
    void aRetellingGivesTheSameHousing() {
        var world =
                TestWorld.worldWith(
                        house(HouseType.VILLA),
                        new HouseProfile(
                                HOUSE,
                                1,
                                PLAYER,
                                HouseFlags.ACTIVE,
                                5,
                                -1,
                                -1,
                                -1,
                                false,
                                HouseType.VILLA,
                                "Brenna",
                                rent(0),
                                rent(2)),
                        new GuestList(
                                Restrictions.VERSION,
                                HouseAccess.OPEN_HOUSE,
                                MONARCH,
                                Table.of(64, Map.of()),
                                List.of()),
                        new AvailableHouses(HouseType.MANSION, List.of(), 3));
        var copy = TestWorld.worldWith();

        new HouseSubject().retell(world.now(), new RetoldMessages(PLAYER, 0, copy::hear));

        assertThat(copy.player().housing()).isEqualTo(world.player().housing());
    }

    @Test
    void aBarrierStopsOnlyThoseWhomTheOwnerHasNotLetIn() {
        assertThat(stops(STRANGER, false, ObjectGuid.NONE, Map.of())).isTrue();
        assertThat(stops(STRANGER, false, STRANGER, Map.of(MONARCH, 1)))
                .as("others' rights")
                .isTrue();
        assertThat(stops(ObjectGuid.NONE, false, ObjectGuid.NONE, Map.of()))
                .as("unowned")
                .isFalse();
        assertThat(stops(PLAYER, false, ObjectGuid.NONE, Map.of())).as("its own").isFalse();
        assertThat(stops(STRANGER, true, ObjectGuid.NONE, Map.of())).as("open").isFalse();
        assertThat(stops(STRANGER, false, ObjectGuid.NONE, Map.of(PLAYER, 0)))
                .as("a guest")
                .isFalse();
        assertThat(stops(STRANGER, false, MONARCH, Map.of())).as("its allegiance").isFalse();
    }

    private static boolean stops(
            ObjectGuid owner, boolean isOpen, ObjectGuid monarch, Map<ObjectGuid, Integer> guests) {
        var restrictions =
                new Restrictions(Restrictions.VERSION, isOpen, monarch, Table.of(768, guests));
        var world =
                TestWorld.worldWith(
                        Item.person(PLAYER, "Brenna")
                                .with(player -> player.monarch(MONARCH))
                                .at(0)
                                .recreate(),
                        Item.item(HOUSE, "Hut")
                                .with(house -> house.houseOwner(owner).restrictions(restrictions))
                                .at(9));
        return HouseBarriers.stopsPlayer(world.now(), HOUSE);
    }

    private static HouseData house(HouseType type) {
        return new HouseData(
                0,
                0,
                type,
                false,
                List.of(),
                rent(5),
                new Position(new CellId(0xA9B4001A), Vector3.ZERO, Quaternion.IDENTITY));
    }

    private static List<Payment> rent(int paid) {
        return List.of(new Payment(5, paid, new WeenieClassId(7), "Egg", ""));
    }

    private static OwnedHouse owned(TestWorld world) {
        return world.player().housing().owned().orElseThrow();
    }
}
