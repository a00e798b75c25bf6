package org.ispar.world.collision;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.core.identity.CellId;
import org.ispar.dat.Dats;
import org.ispar.dat.rooms.Rooms;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;

class CollisionCacheTest {
    private static final CellId DUNGEON = new CellId(0x06A00100);

    private final Dats dats = Dats.open(TestData.retailShaped(""));
    private final CollisionCache geometry = new CollisionCache(dats);

    @Test
    void twoSessionsShareTheSlicesOfOneRead() {
        var rooms = new Rooms(dats).ids(DUNGEON.landblock());
        var one = geometry.aroundInSlices(DUNGEON);
        var other = geometry.blockInSlices(DUNGEON.landblock());

        for (int read = LandblockRead.ROOMS_A_SLICE;
                read < rooms.size();
                read += LandblockRead.ROOMS_A_SLICE) {
            assertThat(one.get()).isNull();
        }
        var block = other.get();

        assertThat(rooms).hasSizeGreaterThan(LandblockRead.ROOMS_A_SLICE).allMatch(block::has);
        assertThat(one.get().blocks().values()).containsExactly(block);
        assertThat(geometry.block(DUNGEON.landblock())).isSameAs(block);
    }
}
