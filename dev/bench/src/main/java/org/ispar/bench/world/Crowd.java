package org.ispar.bench.world;

import java.util.SplittableRandom;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.ItemType;
import org.ispar.core.wire.Stamp;
import org.ispar.protocol.message.movement.PositionPack;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.movement.UpdatePosition;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.protocol.message.object.PhysicsDescriptionBuilder;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;

/**
 * A world of any number of objects, strewn at one density. Its clock stands still, so nothing is
 * pruned.
 */
final class Crowd {
    private static final double SQUARE_METRES_EACH = 100;
    private static final int FIRST_GUID = 0x8000_0000;
    private static final Position CORNER =
            new Position(new LandblockId(100, 100).cell(1), Vector3.ZERO, Quaternion.IDENTITY);

    private final World world = new World(WorldSetup.forClient(), 0);
    private final SplittableRandom random = new SplittableRandom(1);
    private final float side;
    private final char[] stamps;

    Crowd(int objects) {
        side = (float) Math.sqrt(objects * SQUARE_METRES_EACH);
        stamps = new char[objects];
        for (int i = 0; i < objects; i++) {
            var physics =
                    new PhysicsDescriptionBuilder()
                            .position(anywhere())
                            .stamps(Stamps.ZERO)
                            .build();
            var weenie =
                    new WeenieDescriptionBuilder()
                            .name("Rat " + i)
                            .wcid(new WeenieClassId(1))
                            .itemType(ItemType.CREATURE)
                            .build();
            world.apply(
                    new CreateObject(
                            new ObjectGuid(FIRST_GUID + i), ModelData.PLAIN, physics, weenie),
                    0);
        }
    }

    World world() {
        return world;
    }

    Position anywhere() {
        return CORNER.movedBy(new Vector3(random.nextFloat(side), random.nextFloat(side), 0));
    }

    /** News that any one of them has moved to anywhere. */
    UpdatePosition nextMove() {
        int which = random.nextInt(stamps.length);
        var pack = PositionPack.of(anywhere(), true, null, null, Stamps.ZERO);
        return new UpdatePosition(
                new ObjectGuid(FIRST_GUID + which),
                new PositionPack(
                        pack.flags(),
                        pack.position(),
                        null,
                        null,
                        Stamp.ZERO,
                        new Stamp(++stamps[which]),
                        Stamp.ZERO,
                        Stamp.ZERO));
    }
}
