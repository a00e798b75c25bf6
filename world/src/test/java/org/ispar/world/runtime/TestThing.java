package org.ispar.world.runtime;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.ParentLocation;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.terms.Placement;
import org.ispar.core.wire.Stamp;
import org.ispar.protocol.message.movement.MovementData;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.movement.PositionPack;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.movement.UpdateMovement;
import org.ispar.protocol.message.movement.UpdatePosition;
import org.ispar.protocol.message.movement.UpdateVector;
import org.ispar.protocol.message.object.AttachmentData;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.DeleteObject;
import org.ispar.protocol.message.object.InitialMovement;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.protocol.message.object.PhysicsDescriptionBuilder;
import org.ispar.protocol.message.object.Pickup;
import org.ispar.protocol.message.object.SetParent;
import org.ispar.protocol.message.object.SetState;
import org.ispar.protocol.message.object.UpdateModel;
import org.ispar.protocol.message.object.UpdateObject;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;
import org.ispar.world.runtime.view.Authority;

/** An object as a server would speak of it. A stamp that a test doesn't set is 0. */
final class TestThing {
    private final ObjectGuid guid;
    private final Map<Authority, Stamp> stamps = new EnumMap<>(Authority.class);
    private final PhysicsDescriptionBuilder physics =
            new PhysicsDescriptionBuilder().state(PhysicsState.GRAVITY);
    private final WeenieDescriptionBuilder weenie =
            new WeenieDescriptionBuilder()
                    .name("Thing")
                    .wcid(new WeenieClassId(7))
                    .icon(new DataId(0x0600_0001))
                    .itemType(ItemType.of(0))
                    .objectFlags(ObjectFlags.of(0));
    private ModelData model = ModelData.PLAIN;

    private TestThing(ObjectGuid guid) {
        this.guid = guid;
    }

    static TestThing thing(ObjectGuid guid) {
        return new TestThing(guid);
    }

    /** A different appearance for each number. */
    static ModelData clothes(int number) {
        return new ModelData(
                DataId.NONE,
                List.of(),
                List.of(),
                List.of(new ModelData.PartChange(0, new DataId(0x0100_0000 + number))));
    }

    TestThing stamp(Authority authority, int value) {
        stamps.put(authority, new Stamp(value));
        return this;
    }

    TestThing instance(int value) {
        return stamp(Authority.INSTANCE, value);
    }

    TestThing at(Position position) {
        physics.position(position);
        return this;
    }

    TestThing heldBy(ObjectGuid parent) {
        physics.parent(new AttachmentData(parent, ParentLocation.RIGHT_HAND));
        return this;
    }

    TestThing holding(ObjectGuid child) {
        physics.children(List.of(new AttachmentData(child, ParentLocation.RIGHT_HAND)));
        return this;
    }

    TestThing inside(ObjectGuid container) {
        weenie.container(container);
        return this;
    }

    TestThing state(PhysicsState state) {
        physics.state(state);
        return this;
    }

    TestThing doing(MovementKind movement) {
        physics.movement(new InitialMovement(movement, false));
        return this;
    }

    TestThing flying(Vector3 velocity) {
        physics.velocity(velocity);
        return this;
    }

    TestThing setup(int id) {
        physics.setup(new DataId(id));
        return this;
    }

    TestThing scale(float scale) {
        physics.scale(scale);
        return this;
    }

    TestThing scriptTable(int id) {
        physics.scriptTable(new DataId(id));
        return this;
    }

    TestThing wearing(ModelData changes) {
        model = changes;
        return this;
    }

    TestThing named(String name) {
        weenie.name(name);
        return this;
    }

    CreateObject create() {
        return new CreateObject(guid, model, physics.stamps(stamps()).build(), weenie.build());
    }

    UpdateObject recreate() {
        return new UpdateObject(guid, model, physics.stamps(stamps()).build(), weenie.build());
    }

    DeleteObject delete() {
        return new DeleteObject(guid, of(Authority.INSTANCE));
    }

    UpdatePosition moved(int stamp, Position to) {
        return new UpdatePosition(
                guid,
                PositionPack.of(to, true, null, null, stamp(Authority.POSITION, stamp).stamps()));
    }

    UpdatePosition inTheAir(int stamp, Position to, Vector3 velocity) {
        return new UpdatePosition(
                guid,
                PositionPack.of(
                        to, false, velocity, null, stamp(Authority.POSITION, stamp).stamps()));
    }

    Pickup pickedUp(int stamp) {
        return new Pickup(guid, of(Authority.INSTANCE), new Stamp(stamp));
    }

    /** This thing, at its instance, takes a child in its right hand. */
    SetParent takes(ObjectGuid child, int childStamp) {
        return new SetParent(
                guid,
                child,
                ParentLocation.RIGHT_HAND,
                Placement.RIGHT_HAND_COMBAT,
                of(Authority.INSTANCE),
                new Stamp(childStamp));
    }

    UpdateMovement told(int stamp, MovementKind movement) {
        return movement(stamp, movement, false);
    }

    UpdateMovement echoed(int stamp, MovementKind movement) {
        return movement(stamp, movement, true);
    }

    SetState restated(int stamp, PhysicsState state) {
        return new SetState(guid, state, of(Authority.INSTANCE), new Stamp(stamp));
    }

    UpdateVector pushed(int stamp, Vector3 velocity) {
        return new UpdateVector(
                guid, velocity, Vector3.ZERO, of(Authority.INSTANCE), new Stamp(stamp));
    }

    UpdateModel dressed(int stamp, ModelData changes) {
        return new UpdateModel(guid, changes, of(Authority.INSTANCE), new Stamp(stamp));
    }

    private UpdateMovement movement(int stamp, MovementKind movement, boolean autonomous) {
        return new UpdateMovement(
                guid,
                of(Authority.INSTANCE),
                new MovementData(
                        new Stamp(stamp), of(Authority.SERVER_CONTROL), autonomous, movement));
    }

    private Stamps stamps() {
        return new Stamps(
                of(Authority.POSITION),
                of(Authority.MOVEMENT),
                of(Authority.STATE),
                of(Authority.VECTOR),
                of(Authority.TELEPORT),
                of(Authority.SERVER_CONTROL),
                of(Authority.FORCE_POSITION),
                of(Authority.APPEARANCE),
                of(Authority.INSTANCE));
    }

    private Stamp of(Authority authority) {
        return stamps.getOrDefault(authority, Stamp.ZERO);
    }
}
