package org.ispar.world.collision;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.fixtures.TestData;

/** The test DATs, and things to put on the level ground beside their house. */
final class TestGround {
    static final CollisionCache GEOMETRY = new CollisionCache(Dats.open(TestData.dat("")));
    static final LandblockId HOME = new LandblockId(0xA9, 0xB4);
    static final float GROUND = 94;

    /** Free ground runs from here for 8 m to the east. */
    static final Position START = at(HOME, 110, 74, GROUND + 0.005f);

    static final Vector3 EAST = new Vector3(1, 0, 0);

    private TestGround() {}

    static Position at(LandblockId landblock, float x, float y, float z) {
        return new Position(
                landblock.outdoorCellAt(x, y), new Vector3(x, y, z), Quaternion.IDENTITY);
    }

    static Position onTheLand(LandblockId landblock, float x, float y) {
        return at(landblock, x, y, GEOMETRY.block(landblock).groundHeight(x, y) + 0.005f);
    }

    static Walker among(Solid... solids) {
        return new Walker(GEOMETRY, Collider.HUMAN, List.of(solids));
    }

    /** A box 4 m wide across the way east, between two distances from the start and two heights. */
    static Solid block(float near, float far, float bottom, float top) {
        var shapes = new ArrayList<Shape>();
        shapes.add(quad(near, -2, top, far, -2, top, far, 2, top, near, 2, top));
        shapes.add(quad(near, 2, bottom, far, 2, bottom, far, -2, bottom, near, -2, bottom));
        shapes.add(quad(near, 2, bottom, near, -2, bottom, near, -2, top, near, 2, top));
        shapes.add(quad(far, -2, bottom, far, 2, bottom, far, 2, top, far, -2, top));
        shapes.add(quad(near, -2, bottom, far, -2, bottom, far, -2, top, near, -2, top));
        shapes.add(quad(far, 2, bottom, near, 2, bottom, near, 2, top, far, 2, top));
        return new Solid(HOME, shapes);
    }

    static Solid ramp(float near, float far, float top) {
        return new Solid(HOME, List.of(quad(near, -2, 0, far, -2, top, far, 2, top, near, 2, 0)));
    }

    /** Where a position is, seen from the start, with heights from the ground. */
    static Vector3 fromStart(Position position) {
        return START.offsetTo(position);
    }

    static Position land(Walker walker, Position from, Vector3 velocity) {
        var step = BodyState.flying(from, velocity);
        for (int frame = 0; frame < 2000; frame++) {
            step = walker.fly(step.position(), step.flight(), 1f / 32);
            if (!step.isAirborne()) {
                return step.position();
            }
        }
        throw new AssertionError("still in the air at " + step);
    }

    private static Facet quad(float... numbers) {
        var corners = new ArrayList<Vector3>();
        for (int i = 0; i < numbers.length; i += 3) {
            corners.add(
                    new Vector3(
                            START.origin().x() + numbers[i],
                            START.origin().y() + numbers[i + 1],
                            GROUND + numbers[i + 2]));
        }
        return Facet.of(corners);
    }
}
