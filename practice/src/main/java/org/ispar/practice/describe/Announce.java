package org.ispar.practice.describe;

import java.util.Collection;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.terms.Placement;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.Vital;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.StampCounters;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.effect.PlayEffect;
import org.ispar.protocol.message.effect.PlaySound;
import org.ispar.protocol.message.inventory.SetStackSize;
import org.ispar.protocol.message.movement.InterpretedMotionBuilder;
import org.ispar.protocol.message.movement.MotionAction;
import org.ispar.protocol.message.movement.MovementData;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.movement.PositionPack;
import org.ispar.protocol.message.movement.TurnParameters;
import org.ispar.protocol.message.movement.UpdateMovement;
import org.ispar.protocol.message.movement.UpdatePosition;
import org.ispar.protocol.message.movement.UpdateVector;
import org.ispar.protocol.message.object.DeleteObject;
import org.ispar.protocol.message.object.Pickup;
import org.ispar.protocol.message.object.SetParent;
import org.ispar.protocol.message.object.SetState;
import org.ispar.protocol.message.object.UpdateModel;
import org.ispar.protocol.message.property.PrivateUpdateInt;
import org.ispar.protocol.message.property.PrivateUpdateLong;
import org.ispar.protocol.message.property.PrivateUpdateVitalLevel;
import org.ispar.protocol.message.property.PublicUpdateBool;
import org.ispar.protocol.message.property.PublicUpdateGuid;
import org.ispar.protocol.message.property.PublicUpdateInt;

/** Sends the message for a change that has been made, with the next stamp of its kind. */
public final class Announce {
    private Announce() {}

    /** To all who know of a thing. A player is among its own watchers. */
    public static void toWatchers(Thing thing, ServerMessage message) {
        to(thing.watchers(), message);
    }

    public static void to(Collection<ServerPlayer> players, ServerMessage message) {
        if (!players.isEmpty()) {
            var bytes = Messages.encode(message);
            int queue = MessageType.of(message).queue();
            players.forEach(player -> player.send(bytes, queue));
        }
    }

    /** The players who can see a thing, apart from the thing itself. */
    public static List<ServerPlayer> otherWatchers(Thing thing) {
        return thing.watchers().stream().filter(watcher -> !watcher.equals(thing)).toList();
    }

    public static void position(Thing thing) {
        position(thing, true);
    }

    public static void position(Thing thing, boolean grounded) {
        toWatchers(thing, positionUpdate(thing, grounded));
    }

    public static UpdatePosition positionUpdate(Thing thing, boolean grounded) {
        thing.counters().next(StampCounters.Of.POSITION);
        var placement = thing instanceof Creature ? null : Placement.RESTING;
        return new UpdatePosition(
                thing.guid(),
                PositionPack.of(
                        thing.position(),
                        grounded,
                        null,
                        placement,
                        PhysicsDescriptions.stamps(thing)));
    }

    /** A movement that the server began. */
    public static void movement(Thing thing, MovementKind movement) {
        thing.counters().next(StampCounters.Of.SERVER_CONTROL);
        movement(thing, movement, false);
    }

    public static void movement(Thing thing, MovementKind movement, boolean autonomous) {
        var data =
                new MovementData(
                        thing.counters().next(StampCounters.Of.MOVEMENT),
                        thing.counters().current(StampCounters.Of.SERVER_CONTROL),
                        autonomous,
                        movement);
        toWatchers(
                thing, new UpdateMovement(thing.guid(), PhysicsDescriptions.instance(thing), data));
    }

    public static void rest(Thing thing) {
        movement(thing, PhysicsDescriptions.atRest(thing));
    }

    /** A pose or a gesture. ACE sends even one that plays once as the forward command. */
    public static void motion(Creature creature, MotionCommand command) {
        movement(creature, PhysicsDescriptions.holding(creature.stance(), command));
    }

    /** The other form of a gesture, which ACE uses for recalls and log-off. */
    public static void action(Creature creature, MotionCommand command) {
        var action =
                MotionAction.of(
                        command,
                        creature.counters().current(StampCounters.Of.MOVEMENT).next().value(),
                        false,
                        1);
        var state =
                new InterpretedMotionBuilder()
                        .stance(creature.stance())
                        .forward(MotionCommand.READY)
                        .actions(List.of(action))
                        .build();
        movement(creature, new MovementKind.Interpreted(creature.stance(), state));
    }

    public static void turn(Creature creature, Thing target) {
        float heading = creature.position().offsetTo(target.position()).heading();
        movement(
                creature,
                new MovementKind.TurnToObject(
                        0,
                        creature.stance(),
                        target.guid(),
                        heading,
                        new TurnParameters(MovementDescriptions.USUAL, 1, 0)));
    }

    public static void state(Thing thing) {
        state(thing, PhysicsDescriptions.state(thing));
    }

    public static void state(Thing thing, PhysicsState state) {
        toWatchers(
                thing,
                new SetState(
                        thing.guid(),
                        state,
                        PhysicsDescriptions.instance(thing),
                        thing.counters().next(StampCounters.Of.STATE)));
    }

    public static void vector(Thing thing, Vector3 velocity) {
        toWatchers(
                thing,
                new UpdateVector(
                        thing.guid(),
                        velocity,
                        Vector3.ZERO,
                        PhysicsDescriptions.instance(thing),
                        thing.counters().next(StampCounters.Of.VECTOR)));
    }

    public static void model(Thing thing) {
        toWatchers(
                thing,
                new UpdateModel(
                        thing.guid(),
                        PhysicsDescriptions.model(thing),
                        PhysicsDescriptions.instance(thing),
                        thing.counters().next(StampCounters.Of.APPEARANCE)));
    }

    public static void sound(Thing thing, Sound sound) {
        toWatchers(thing, new PlaySound(thing.guid(), sound, 1));
    }

    public static void effect(Thing thing, PlayScript script) {
        toWatchers(thing, new PlayEffect(thing.guid(), script, 1));
    }

    public static Pickup pickup(Thing thing) {
        return new Pickup(
                thing.guid(),
                PhysicsDescriptions.instance(thing),
                thing.counters().next(StampCounters.Of.POSITION));
    }

    public static DeleteObject deletion(Thing thing) {
        return new DeleteObject(thing.guid(), PhysicsDescriptions.instance(thing));
    }

    public static void property(ServerPlayer player, IntProperty key, int value) {
        player.send(new PrivateUpdateInt(player.counters().nextOfProperty(key), key, value));
    }

    public static void property(ServerPlayer player, LongProperty key, long value) {
        player.send(new PrivateUpdateLong(player.counters().nextOfProperty(key), key, value));
    }

    public static void property(ServerPlayer to, Thing thing, IntProperty key, int value) {
        to.send(
                new PublicUpdateInt(
                        thing.counters().nextOfProperty(key), thing.guid(), key, value));
    }

    public static void property(ServerPlayer to, Thing thing, GuidProperty key, ObjectGuid value) {
        to.send(
                new PublicUpdateGuid(
                        thing.counters().nextOfProperty(key), thing.guid(), key, value));
    }

    public static void burden(ServerPlayer player) {
        property(player, IntProperty.ENCUMBRANCE_VAL, player.burden());
    }

    public static void vital(ServerPlayer player, Vital vital) {
        player.send(
                new PrivateUpdateVitalLevel(
                        player.counters().nextOfProperty(vital), vital, player.current(vital)));
    }

    /** Puts an item in a creature's hand, and creates it for the others, who didn't know of it. */
    public static void inHand(Creature holder, Thing item) {
        toWatchers(
                holder,
                new SetParent(
                        holder.guid(),
                        item.guid(),
                        PhysicsDescriptions.hand(item),
                        PhysicsDescriptions.grip(item),
                        PhysicsDescriptions.instance(holder),
                        item.counters().next(StampCounters.Of.POSITION)));
        to(otherWatchers(holder), PhysicsDescriptions.create(item));
    }

    public static void lock(Thing thing) {
        toWatchers(
                thing,
                new PublicUpdateBool(
                        thing.counters().nextOfProperty(BoolProperty.LOCKED),
                        thing.guid(),
                        BoolProperty.LOCKED,
                        thing.isLocked()));
    }

    public static void stackSize(Collection<ServerPlayer> players, Thing stack) {
        to(
                players,
                new SetStackSize(
                        stack.counters().nextOfProperty(IntProperty.STACK_SIZE),
                        stack.guid(),
                        stack.stackSize(),
                        stack.value()));
    }
}
