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
import org.ispar.practice.truth.Counters;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.Player;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.effect.PlayEffect;
import org.ispar.protocol.message.effect.PlaySound;
import org.ispar.protocol.message.inventory.SetStackSize;
import org.ispar.protocol.message.movement.InterpretedMotionBuilder;
import org.ispar.protocol.message.movement.MotionAction;
import org.ispar.protocol.message.movement.Movement;
import org.ispar.protocol.message.movement.MovementData;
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

/** Tells of a change that has been made, taking the next stamp of its kind. */
public final class Announce {
    private Announce() {}

    /** To all who know of a thing. A player is among its own watchers. */
    public static void toWatchers(Thing thing, ServerMessage message) {
        to(thing.watchers(), message);
    }

    public static void to(Collection<Player> players, ServerMessage message) {
        if (!players.isEmpty()) {
            var bytes = Messages.encode(message);
            int queue = MessageType.of(message).queue();
            players.forEach(player -> player.send(bytes, queue));
        }
    }

    /** Who knows of a thing, but for the thing itself. */
    public static List<Player> onlookers(Thing thing) {
        return thing.watchers().stream().filter(watcher -> !watcher.equals(thing)).toList();
    }

    public static void position(Thing thing) {
        position(thing, true);
    }

    public static void position(Thing thing, boolean grounded) {
        toWatchers(thing, whereabouts(thing, grounded));
    }

    public static UpdatePosition whereabouts(Thing thing, boolean grounded) {
        thing.counters().next(Counters.Of.POSITION);
        var placement = thing instanceof Creature ? null : Placement.RESTING;
        return new UpdatePosition(
                thing.guid(),
                PositionPack.of(thing.position(), grounded, null, placement, Bodies.stamps(thing)));
    }

    /** A movement that the server began. */
    public static void movement(Thing thing, Movement movement) {
        thing.counters().next(Counters.Of.SERVER_CONTROL);
        movement(thing, movement, false);
    }

    public static void movement(Thing thing, Movement movement, boolean autonomous) {
        var data =
                new MovementData(
                        thing.counters().next(Counters.Of.MOVEMENT),
                        thing.counters().current(Counters.Of.SERVER_CONTROL),
                        autonomous,
                        movement);
        toWatchers(thing, new UpdateMovement(thing.guid(), Bodies.instance(thing), data));
    }

    public static void rest(Thing thing) {
        movement(thing, Bodies.atRest(thing));
    }

    /** A pose or a gesture. ACE sends even one that plays once as the forward command. */
    public static void motion(Creature creature, MotionCommand command) {
        movement(creature, Bodies.holding(creature.stance(), command));
    }

    /** The other form of a gesture, which ACE uses for recalls and log-off. */
    public static void action(Creature creature, MotionCommand command) {
        var action =
                MotionAction.of(
                        command,
                        creature.counters().current(Counters.Of.MOVEMENT).next().value(),
                        false,
                        1);
        var state =
                new InterpretedMotionBuilder()
                        .stance(creature.stance())
                        .forward(MotionCommand.READY)
                        .actions(List.of(action))
                        .build();
        movement(creature, new Movement.Interpreted(creature.stance(), state));
    }

    public static void turn(Creature creature, Thing target) {
        float heading = creature.position().offsetTo(target.position()).heading();
        movement(
                creature,
                new Movement.TurnToObject(
                        0,
                        creature.stance(),
                        target.guid(),
                        heading,
                        new TurnParameters(Gaits.USUAL, 1, 0)));
    }

    public static void state(Thing thing) {
        state(thing, Bodies.state(thing));
    }

    public static void state(Thing thing, PhysicsState state) {
        toWatchers(
                thing,
                new SetState(
                        thing.guid(),
                        state,
                        Bodies.instance(thing),
                        thing.counters().next(Counters.Of.STATE)));
    }

    public static void vector(Thing thing, Vector3 velocity) {
        toWatchers(
                thing,
                new UpdateVector(
                        thing.guid(),
                        velocity,
                        Vector3.ZERO,
                        Bodies.instance(thing),
                        thing.counters().next(Counters.Of.VECTOR)));
    }

    public static void model(Thing thing) {
        toWatchers(
                thing,
                new UpdateModel(
                        thing.guid(),
                        Bodies.model(thing),
                        Bodies.instance(thing),
                        thing.counters().next(Counters.Of.APPEARANCE)));
    }

    public static void sound(Thing thing, Sound sound) {
        toWatchers(thing, new PlaySound(thing.guid(), sound, 1));
    }

    public static void effect(Thing thing, PlayScript script) {
        toWatchers(thing, new PlayEffect(thing.guid(), script, 1));
    }

    public static Pickup pickup(Thing thing) {
        return new Pickup(
                thing.guid(), Bodies.instance(thing), thing.counters().next(Counters.Of.POSITION));
    }

    public static DeleteObject deletion(Thing thing) {
        return new DeleteObject(thing.guid(), Bodies.instance(thing));
    }

    public static void property(Player player, IntProperty key, int value) {
        player.send(new PrivateUpdateInt(player.counters().nextOfProperty(key), key, value));
    }

    public static void property(Player player, LongProperty key, long value) {
        player.send(new PrivateUpdateLong(player.counters().nextOfProperty(key), key, value));
    }

    public static void property(Player to, Thing thing, IntProperty key, int value) {
        to.send(
                new PublicUpdateInt(
                        thing.counters().nextOfProperty(key), thing.guid(), key, value));
    }

    public static void property(Player to, Thing thing, GuidProperty key, ObjectGuid value) {
        to.send(
                new PublicUpdateGuid(
                        thing.counters().nextOfProperty(key), thing.guid(), key, value));
    }

    public static void burden(Player player) {
        property(player, IntProperty.ENCUMBRANCE_VAL, player.burden());
    }

    public static void vital(Player player, Vital vital) {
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
                        Bodies.hand(item),
                        Bodies.grip(item),
                        Bodies.instance(holder),
                        item.counters().next(Counters.Of.POSITION)));
        to(onlookers(holder), Bodies.create(item));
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

    public static void stackSize(Collection<Player> players, Thing stack) {
        to(
                players,
                new SetStackSize(
                        stack.counters().nextOfProperty(IntProperty.STACK_SIZE),
                        stack.guid(),
                        stack.stackSize(),
                        stack.value()));
    }
}
