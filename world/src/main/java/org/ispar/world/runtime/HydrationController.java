package org.ispar.world.runtime;

import java.util.List;
import java.util.function.Supplier;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.mapping.ContentMap;
import org.ispar.core.terms.Placement;
import org.ispar.core.wire.Stamp;
import org.ispar.protocol.message.object.DeleteObject;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.protocol.message.object.ObjectDescription;
import org.ispar.protocol.message.object.Pickup;
import org.ispar.protocol.message.object.SetParent;
import org.ispar.protocol.message.object.UpdateModel;
import org.ispar.protocol.message.object.UpdateObject;
import org.ispar.world.entities.Attachment;
import org.ispar.world.events.EntityChanged.Kind;
import org.ispar.world.objects.RemovalReason;
import org.ispar.world.runtime.content.Look;
import org.ispar.world.runtime.view.AcceptedStamps;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;
import org.ispar.world.runtime.view.Hold;
import org.jspecify.annotations.Nullable;

/** Begins and ends incarnations, and changes their looks and who holds them. */
final class HydrationController {
    private final LiveEntityRuntime runtime;
    private final EntityHost host;
    private final Presence presence;
    private final Supplier<ContentMap> content;
    private final LateBinding<UpdateSink> updates;
    private final Attachments attachments;
    private final InitialState newborn;

    HydrationController(
            LiveEntityRuntime runtime,
            EntityHost host,
            Presence presence,
            Supplier<ContentMap> content,
            LateBinding<UpdateSink> updates) {
        this.runtime = runtime;
        this.host = host;
        this.presence = presence;
        this.content = content;
        this.updates = updates;
        this.attachments = new Attachments(runtime);
        this.newborn = new InitialState(runtime, attachments);
    }

    void onCreate(ObjectDescription message) {
        var known = runtime.find(message.guid());
        var instance = message.physics().stamps().instance();
        if (message.guid().isNone()) {
            runtime.record(message.guid(), message, IgnoreReason.UNKNOWN_OBJECT);
        } else if (known == null
                && runtime.table().states().size() >= LiveEntityRuntime.MAX_ENTITIES) {
            runtime.record(message.guid(), message, IgnoreReason.TOO_MANY_ENTITIES);
        } else if (known == null
                || message instanceof UpdateObject
                || known.isNews(Authority.INSTANCE, instance)) {
            create(message, known);
        } else if (known.state.stamp(Authority.INSTANCE).equals(instance)) {
            repeat(known, message);
        } else {
            runtime.record(message.guid(), message, IgnoreReason.OLDER_INSTANCE);
        }
    }

    void onAppearance(UpdateModel message) {
        var entity = runtime.admit(message.guid(), message.instanceStamp(), message);
        if (entity != null) {
            runtime.record(
                    message.guid(),
                    message,
                    restyle(entity, message.model(), message.modelStamp()));
        }
    }

    void onParent(SetParent message) {
        var parent = runtime.admit(message.parent(), message.parentInstanceStamp(), message);
        var child = parent == null ? null : runtime.admitAny(message.child(), message);
        if (child != null) {
            var attachment = new Hold(message.parent(), message.location());
            runtime.record(
                    message.child(),
                    message,
                    leaveWorld(
                            child, attachment, message.placement(), message.childPositionStamp()));
        }
    }

    void onPickup(Pickup message) {
        var entity = runtime.admit(message.guid(), message.instanceStamp(), message);
        if (entity != null) {
            runtime.record(
                    message.guid(),
                    message,
                    leaveWorld(entity, null, entity.state.placement(), message.positionStamp()));
        }
    }

    void onDelete(DeleteObject message) {
        if (message.guid().equals(runtime.player())) {
            runtime.record(message.guid(), message, IgnoreReason.PLAYER_DELETED);
        } else if (runtime.find(message.guid()) == null) {
            // ACE reuses guids at instance 0, so a delete that waited would destroy the next
            // object.
            runtime.waiting().discard(message.guid());
            runtime.record(message.guid(), message, IgnoreReason.UNKNOWN_OBJECT);
        } else {
            var entity = runtime.admit(message.guid(), message.instanceStamp(), message);
            if (entity != null) {
                destroy(entity, RemovalReason.DELETED);
            }
        }
    }

    /** Ends exactly this incarnation. Both tables are done with it before any port is called. */
    void destroy(LiveEntity entity, RemovalReason reason) {
        if (entity.retired) {
            return;
        }
        var guid = entity.guid();
        runtime.retire(entity);
        var orphans = attachments.orphan(guid);
        presence.reconsider(guid);
        host.evict(guid, reason);
        presence.ended(entity, orphans);
    }

    /**
     * As {@link #destroy} for every entity, newest first, with the indexes emptied at one stroke.
     */
    void destroyAll(RemovalReason reason) {
        var ended = runtime.retireAll().reversed();
        ended.forEach(entity -> host.evict(entity.guid(), reason));
        ended.forEach(entity -> presence.ended(entity, List.of()));
    }

    /** Constructs, describes, attaches, enters the world, and then replays what waited. */
    private void create(ObjectDescription message, @Nullable LiveEntity old) {
        var guid = message.guid();
        var physics = message.physics();
        boolean sameInstance =
                old != null
                        && old.state.stamp(Authority.INSTANCE).equals(physics.stamps().instance());
        List<LiveEntity> orphans = List.of();
        if (old != null) {
            runtime.retire(old);
            orphans = sameInstance ? orphans : attachments.orphan(guid);
        }
        var entity =
                runtime.register(
                        guid,
                        contentOf(message),
                        id ->
                                EntityState.fresh(
                                        id,
                                        guid,
                                        AcceptedStamps.from(physics.stamps()),
                                        physics.state(),
                                        Look.of(physics, message.model())));
        host.describe(guid, message.weenie(), old != null);
        boolean staysPut =
                old != null
                        && sameInstance
                        && runtime.isClientMoved(entity)
                        && !old.isNews(Authority.TELEPORT, physics.stamps().teleport());
        runtime.commit(
                entity,
                newborn.stateOf(
                        entity, message, old != null && staysPut ? old.state.place() : null));
        attachments.adoptListed(entity, physics);
        if (old != null) {
            presence.ended(old, orphans);
        }
        presence.began(entity);
        runtime.waiting().replay(guid, updates.get()::replay);
    }

    /**
     * A create for the present instance, each part by its own stamp. As in retail, the Setup, the
     * scale and the motion, sound and script tables stay those of the first create.
     */
    private void repeat(LiveEntity entity, ObjectDescription message) {
        var physics = message.physics();
        var stamps = physics.stamps();
        restyle(entity, message.model(), stamps.model());
        var holder = Attachments.holderIn(physics);
        if (entity.retired) {
            return;
        } else if (holder == null && physics.position() != null) {
            updates.get().applyPosition(entity, message);
        } else {
            var refusal =
                    leaveWorld(
                            entity, holder, InitialState.placementIn(physics), stamps.position());
            if (refusal != null && refusal != IgnoreReason.STALE) {
                runtime.record(entity.guid(), message, refusal);
            }
        }
        updates.get().applyTail(entity, message);
        if (!entity.retired) {
            host.describe(entity.guid(), message.weenie(), false);
            presence.describedAgain(entity);
        }
    }

    private @Nullable IgnoreReason restyle(LiveEntity entity, ModelData changes, Stamp stamp) {
        if (!entity.isNews(Authority.APPEARANCE, stamp)) {
            return IgnoreReason.STALE;
        }
        var state = entity.state.stamped(Authority.APPEARANCE, stamp);
        boolean same = state.look().changes().equals(changes);
        runtime.accept(
                entity, Kind.APPEARANCE, same ? state : state.with(state.look().with(changes)));
        presence.changed(entity);
        return null;
    }

    /** Takes an entity out of its cell, to a holder or to nowhere. This is not its end. */
    private @Nullable IgnoreReason leaveWorld(
            LiveEntity entity, @Nullable Attachment holder, Placement pose, Stamp stamp) {
        if (!entity.isNews(Authority.POSITION, stamp)) {
            return IgnoreReason.STALE;
        }
        var refusal = holder == null ? null : attachments.check(entity.guid(), holder.parent());
        if (refusal == null) {
            runtime.accept(
                    entity,
                    Kind.POSITION,
                    entity.state.stamped(Authority.POSITION, stamp).heldBy(holder, pose));
            presence.moved(entity);
        }
        return refusal;
    }

    private @Nullable ContentId contentOf(ObjectDescription message) {
        return content.get().contentOf(message.weenie().wcid()).orElse(null);
    }
}
