package org.ispar.world.runtime;

import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.effect.PlayEffect;
import org.ispar.protocol.message.effect.PlayScriptById;
import org.ispar.protocol.message.effect.PlaySound;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.protocol.message.movement.UpdateMovement;
import org.ispar.protocol.message.movement.UpdatePosition;
import org.ispar.protocol.message.movement.UpdatePositionAndMovement;
import org.ispar.protocol.message.movement.UpdateVector;
import org.ispar.protocol.message.object.DeleteObject;
import org.ispar.protocol.message.object.ObjectDescription;
import org.ispar.protocol.message.object.Pickup;
import org.ispar.protocol.message.object.SetParent;
import org.ispar.protocol.message.object.SetState;
import org.ispar.protocol.message.object.UpdateModel;
import org.ispar.world.events.outbox.EntityEvents;

/** Routes each message about an entity to the part that it is for. */
record EntityRouter(
        LiveEntityRuntime runtime,
        EntityHost host,
        HydrationController hydration,
        NetworkUpdateController network,
        Projection projection)
        implements UpdateSink {
    /** Says whether the message is one of the entities'. */
    boolean route(ServerMessage message) {
        switch (message) {
            case UpdatePosition position -> network.onPosition(position);
            case UpdateMovement movement -> network.onMovement(movement);
            case UpdatePositionAndMovement both -> network.onPositionAndMovement(both);
            case SetState state -> network.onState(state);
            case UpdateVector vector -> network.onVector(vector);
            case PlayerTeleport teleport -> network.onTeleport(teleport);
            case ObjectDescription create -> hydration.onCreate(create);
            case UpdateModel appearance -> hydration.onAppearance(appearance);
            case SetParent parent -> hydration.onParent(parent);
            case Pickup pickup -> hydration.onPickup(pickup);
            case DeleteObject delete -> hydration.onDelete(delete);
            case PlayEffect effect -> onEffect(effect);
            case PlayScriptById script -> onScript(script);
            case PlaySound sound -> onSound(sound);
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public void applyPosition(LiveEntity entity, ObjectDescription create) {
        network.onRepeatedPosition(entity, create);
    }

    @Override
    public void applyTail(LiveEntity entity, ObjectDescription create) {
        network.onRepeatedTail(entity, create);
    }

    @Override
    public void replay(ServerMessage message) {
        route(message);
    }

    private void onEffect(PlayEffect message) {
        var entity = runtime.admitAny(message.guid(), message);
        if (entity != null) {
            host.emit(world ->
                    new EntityEvents.ScriptPlayedEvent(
                            world, message.guid(), message.script(), message.intensity()));
            projection.cue(
                    entity, () -> projection.play(entity, message.script(), message.intensity()));
        }
    }

    private void onScript(PlayScriptById message) {
        var entity = runtime.admitAny(message.guid(), message);
        if (entity != null) {
            projection.cue(entity, () -> projection.play(entity, message.script()));
        }
    }

    private void onSound(PlaySound message) {
        var entity = runtime.admitAny(message.guid(), message);
        if (entity != null) {
            host.emit(world ->
                    new EntityEvents.SoundPlayedEvent(
                            world, message.guid(), message.sound(), message.volume()));
            projection.cue(
                    entity, () -> projection.play(entity, message.sound(), message.volume()));
        }
    }
}
