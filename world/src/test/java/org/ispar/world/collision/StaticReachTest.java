package org.ispar.world.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.collision.TestGround.GEOMETRY;
import static org.ispar.world.collision.TestGround.HOME;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.record.interior.EnvCell;
import org.junit.jupiter.api.Test;

/** A hall 10 m long, whose door is in its west end, 2 m from the landblock's edge. */
class StaticReachTest {
    private static final LandblockId WEST = new LandblockId(HOME.x() - 1, HOME.y());
    private static final int HALL = 0x100;
    private static final int SHED = 0x101;
    private static final Box FAR_END = new Box(9, 49, 0, 11, 51, 2);

    @Test
    void aBeamFromTheNextLandblockIsSolidInTheRoomThatItEnters() {
        assertThat(shapesAtFarEnd(west -> west.addOutdoors(beam(WEST, 190, 202)))).hasSize(3);
    }

    @Test
    void oneThatPassesNoDoorwayIsNot() {
        assertThat(shapesAtFarEnd(west -> west.addOutdoors(beam(WEST, 197, 202)))).isEmpty();
    }

    @Test
    void norIsTheOutsideOfABuilding() {
        assertThat(shapesAtFarEnd(west -> west.addBuilding(beam(WEST, 190, 202)))).isEmpty();
    }

    @Test
    void aRoomsBeamReachesOutOfItsDoorAndInAtAnother() {
        var beam = beam(HOME, 0.5f, 10);
        var shed = room(SHED, 1, 0).with(List.of(beam));

        var reach = new StaticReach(Map.of(HALL, room(HALL, 2, 12), SHED, shed));

        assertThat(reach.outdoors()).containsExactly(beam);
        assertThat(reach.rooms().get(HALL).statics()).containsExactly(beam);
    }

    private static List<Shape> shapesAtFarEnd(Consumer<StaticReach> placing) {
        var west = new StaticReach(Map.of());
        placing.accept(west);
        var home = new StaticReach(Map.of(HALL, room(HALL, 2, 12)));
        var blocks =
                Map.of(
                        WEST, new SolidLandblock(WEST, null, west, Map.of()),
                        HOME, new SolidLandblock(HOME, null, home, Map.of()));
        return new Vicinity(blocks::get, List.of(), HOME.cell(HALL), FAR_END).shapes();
    }

    private static Solid beam(LandblockId landblock, float west, float east) {
        return new Solid(landblock, new Box(west, 49.8f, 1, east, 50.2f, 1.4f).sides());
    }

    /** It borrows only its id from the test house. */
    private static SolidRoom room(int number, float door, float end) {
        var bounds = new Box(Math.min(door, end), 48, 0, Math.max(door, end), 52, 3);
        var doorway = bounds.sides().get(door < end ? 3 : 1);
        return new SolidRoom(
                GEOMETRY.block(HOME).room(number).room(),
                bounds,
                new Solid(HOME, List.of()),
                List.of(),
                List.of(new RoomPortal(doorway, number, EnvCell.Portal.OUTDOORS, bounds.middle())));
    }
}
