package org.ispar.dat.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.dat.TestDats.number;

import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.TestDats;
import org.junit.jupiter.api.Test;

class RoomsTest {
    private final Rooms rooms = new Rooms(TestDats.DATS);

    @Test
    void everyPointIsInTheRoomThatAceFinds() {
        var rows = TestDats.rows("cells.tsv");
        for (var row : rows) {
            var landblock = CellId.parse(row.get("landblock") + "0000").landblock();

            var room =
                    rooms.at(
                            landblock,
                            new Vector3(number(row, "x"), number(row, "y"), number(row, "z")));

            assertThat(room == null ? "-" : room.id().toString())
                    .as("%s", row)
                    .isEqualTo(row.get("cell"));
        }
        assertThat(rows).hasSizeGreaterThan(200);
    }

    @Test
    void aPointIsFoundFromTheRoomNextDoor() {
        var doorway = rooms.find(new CellId(0xA9B40101));

        assertThat(rooms.near(doorway, new Vector3(108, 84, 95)).id())
                .isEqualTo(new CellId(0xA9B40100));
        assertThat(rooms.near(doorway, new Vector3(10, 10, 95))).isNull();
        assertThat(rooms.near(doorway, new Vector3(Float.NaN, 84, 95))).isNull();
    }

    @Test
    void aLandblockListsItsRooms() {
        assertThat(rooms.in(new LandblockId(0x01, 0xD9)))
                .extracting(room -> room.id().index())
                .containsExactly(0x100, 0x101, 0x102, 0x103, 0x104);
        assertThat(rooms.in(new LandblockId(0xA8, 0xB3))).isEmpty();
    }
}
