package org.ispar.window.models;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.dat.record.interior.CellStruct;
import org.ispar.dat.rooms.Rooms;
import org.ispar.testdats.OddRooms;
import org.ispar.window.SharedOddDats;
import org.junit.jupiter.api.Test;

class MeshTrianglesTest {
    @Test
    void aRoomWithNoDrawingTreeIsNotDrawn() {
        var drawn = new Rooms(SharedOddDats.DATS).find(OddRooms.inHouse().cell()).shape();
        var bare =
                new CellStruct(
                        drawn.vertexArray(),
                        drawn.polygons(),
                        drawn.portals(),
                        drawn.cellTree(),
                        drawn.physicsPolygons(),
                        drawn.physicsTree(),
                        null);

        assertThat(MeshTriangles.of("drawn", drawn).sections()).isNotEmpty();
        assertThat(MeshTriangles.of("bare", bare).sections()).isEmpty();
    }
}
