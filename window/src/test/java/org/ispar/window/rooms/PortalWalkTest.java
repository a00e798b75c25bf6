package org.ispar.window.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.rooms.Rooms;
import org.ispar.practice.assets.catalogue.Dungeon;
import org.ispar.testdats.OddRooms;
import org.ispar.window.SharedOddDats;
import org.ispar.window.draw.DrawPass;
import org.ispar.window.draw.Viewpoint;
import org.ispar.world.runtime.view.WorldOrigin;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Against rays: whatever room a point of the screen looks into must be drawn at that point. */
class PortalWalkTest {
    private static final int VIEWS = 300;
    private static final int RAYS = 200;

    private final Random random = new Random(1);
    private final Viewpoint view = new Viewpoint();
    private final PortalWalk walk = new PortalWalk(view);

    static Stream<LandblockId> dungeons() {
        return Stream.of(Dungeon.LANDBLOCK, OddRooms.amidOverlap(0).cell().landblock());
    }

    @ParameterizedTest
    @MethodSource("dungeons")
    void everyRoomThatARayEntersIsDrawnWhereTheRayIsAndMostOthersAreNot(LandblockId landblock) {
        var graph =
                new RoomGraph(landblock, new Rooms(SharedOddDats.DATS).in(landblock), List.of());
        view.setOrigin(new WorldOrigin(landblock));
        int entered = 0;
        long drawn = 0;
        for (int i = 0; i < VIEWS; i++) {
            var room = graph.rooms().get(random.nextInt(graph.rooms().size()));
            lookFromSomewhereIn(room, i % 3 == 0);
            for (int ray = 0; ray < RAYS; ray++) {
                entered += follow(room, 2 * random.nextFloat() - 1, 2 * random.nextFloat() - 1);
            }
            drawn += graph.rooms().stream().filter(one -> !one.clips.isEmpty()).count();
        }

        assertThat(entered).isGreaterThan(VIEWS);
        assertThat(drawn).isLessThan(VIEWS * graph.rooms().size() / 2);
    }

    @Test
    void anEyeThatIsSaidToBeInTheWrongRoomSeesFromTheOneThatHoldsIt() {
        var place = OddRooms.besideBridge();
        var landblock = place.cell().landblock();
        var graph =
                new RoomGraph(landblock, new Rooms(SharedOddDats.DATS).in(landblock), List.of());
        view.setOrigin(new WorldOrigin(landblock));
        view.eye.set(place.origin().x(), place.origin().y(), 2);
        view.update(1.5f);

        walk.begin();
        walk.lookFrom(landblock.cell(0x100), graph);

        assertThat(
                        graph.rooms().stream()
                                .filter(room -> !room.clips.isEmpty())
                                .map(room -> room.room.id()))
                .containsExactly(place.cell());
    }

    /** Between the middle of the room and one of its portals, or all but in that portal. */
    private void lookFromSomewhereIn(RoomNode room, boolean isInDoorway) {
        var corners = room.portals.get(random.nextInt(room.portals.size())).corners;
        var middle = room.room.cell().frame().origin();
        view.eye
                .set(corners[0])
                .lerp(corners[2], 0.2f + 0.6f * random.nextFloat())
                .lerp(
                        new Vector3f(middle.x(), middle.y(), middle.z() + 1.5f),
                        (isInDoorway ? 0.01f : 1) * (0.05f + 0.95f * random.nextFloat()));
        view.ahead
                .set(random.nextGaussian(), random.nextGaussian(), 0.3 * random.nextGaussian())
                .normalize();
        view.update(1.5f);
        walk.begin();
        walk.lookFrom(room.room.id(), room.graph);
    }

    /** Counts the rooms that a ray enters. */
    private int follow(RoomNode start, float x, float y) {
        var ray =
                view.viewProjection
                        .invert(new Matrix4f())
                        .transformProject(new Vector3f(x, y, 0.99f))
                        .sub(view.eye)
                        .normalize();
        int entered = 0;
        for (var room = next(start, ray); room != null; room = next(room, ray)) {
            assertThat(room.clips.in(DrawPass.INDOORS).contains(x, y))
                    .as("%s from %s", room.room.id(), view.eye)
                    .isTrue();
            entered++;
        }
        return entered;
    }

    private RoomNode next(RoomNode room, Vector3f ray) {
        for (var portal : room.portals) {
            var corners = portal.corners;
            boolean isHit =
                    IntStream.range(2, corners.length)
                            .anyMatch(i ->
                                    Intersectionf.intersectRayTriangleFront(
                                                    view.eye,
                                                    ray,
                                                    corners[0],
                                                    corners[i - 1],
                                                    corners[i],
                                                    1e-6f)
                                            > 0);
            if (isHit) {
                return portal.target;
            }
        }
        return null;
    }
}
