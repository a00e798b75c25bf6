package org.ispar.world.runtime;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.mapping.EntityIds;
import org.ispar.core.mapping.EntityRegistry;
import org.ispar.core.space.Position;
import org.ispar.core.wire.Stamp;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.world.events.EntityChanged;
import org.ispar.world.events.outbox.EntityEvents;
import org.ispar.world.motion.LoadedGround;
import org.ispar.world.motion.MotionContext;
import org.ispar.world.motion.Pace;
import org.ispar.world.motion.Planner;
import org.ispar.world.motion.WorldTime;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;
import org.ispar.world.runtime.view.EntityTable;
import org.ispar.world.runtime.view.EntityView;
import org.ispar.world.runtime.view.Filing;
import org.ispar.world.runtime.view.WorldOrigin;
import org.jspecify.annotations.Nullable;

/**
 * The one owner of which guid is which incarnation, of what is accepted about each, of the spatial
 * buckets, of the messages that wait, and of the teardowns that are not finished. It calls no port
 * but to release; the controllers decide, and it keeps the books.
 */
final class LiveEntityRuntime implements MotionContext {
    /** The busiest town has a few thousand objects in sight. Past this, a create is refused. */
    static final int MAX_ENTITIES = 131_072;

    private final EntityHost host;
    private final boolean live;
    private final LandblockStreaming streaming;
    private final EarlyMessages waiting;
    private final Teardowns teardowns;
    private final EntityDeadlines alarms = new EntityDeadlines();

    private final EntityRegistry<ObjectGuid, LiveEntity> registry =
            new EntityRegistry<>(new EntityIds());
    private EntityTable table = EntityTable.EMPTY;
    private ObjectGuid player = ObjectGuid.NONE;
    private WorldOrigin origin = WorldOrigin.UNKNOWN;
    private long nowNanos = Long.MIN_VALUE;
    private long registered;

    LiveEntityRuntime(EntityHost host, EntitySetup setup, LandblockStreaming streaming) {
        this.host = host;
        this.live = setup.live();
        this.streaming = streaming;
        this.waiting = new EarlyMessages(host);
        this.teardowns = new Teardowns(setup.failures());
    }

    @Nullable LiveEntity find(ObjectGuid guid) {
        return registry.entityOf(guid);
    }

    /** The entity that a message is for; null if the message must wait, or is too old. */
    @Nullable LiveEntity admit(ObjectGuid guid, Stamp instance, ServerMessage message) {
        var entity = find(guid);
        if (entity == null || entity.isNews(Authority.INSTANCE, instance)) {
            waiting.hold(guid, message, nowNanos);
            return null;
        }
        if (!entity.state.stamp(Authority.INSTANCE).equals(instance)) {
            record(guid, message, IgnoreReason.OLDER_INSTANCE);
            return null;
        }
        return entity;
    }

    /** As {@link #admit}, for a message that names no instance. */
    @Nullable LiveEntity admitAny(ObjectGuid guid, ServerMessage message) {
        var entity = find(guid);
        if (entity == null) {
            waiting.hold(guid, message, nowNanos);
        }
        return entity;
    }

    /** Notes in the history that a message was applied, or why it was not. */
    void record(ObjectGuid guid, ServerMessage message, @Nullable IgnoreReason refusal) {
        if (refusal == null) {
            host.recordApplied(guid, message);
        } else {
            host.recordIgnored(guid, message, refusal.why());
        }
    }

    /** Gives a guid, which must be free, an incarnation that is nowhere yet. */
    LiveEntity register(
            ObjectGuid guid,
            @Nullable ContentId content,
            Function<EntityId, EntityState> constructor) {
        var entity =
                registry.register(
                        guid, content, id -> new LiveEntity(registered++, constructor.apply(id)));
        table = table.changed(guid, null, entity.state, null, null);
        return entity;
    }

    /** Takes exactly this incarnation out of every index. Its leases are still to be released. */
    void retire(LiveEntity entity) {
        if (registry.remove(entity.state.id())) {
            entity.retired = true;
            alarms.cancel(entity);
            table = table.changed(entity.guid(), entity.state, null, entity.filing, null);
        }
    }

    /** As {@link #retire} for every entity; gives them, oldest first. */
    List<LiveEntity> retireAll() {
        var all = registry.entities();
        for (var entity : all) {
            entity.retired = true;
            alarms.cancel(entity);
        }
        registry.clear();
        table = EntityTable.EMPTY;
        return all;
    }

    /** As {@link #commit}, for news from the server, which listeners hear of. */
    void accept(LiveEntity entity, EntityChanged.Kind kind, EntityState after) {
        var before = entity.state;
        commit(entity, after);
        host.emit(world ->
                new EntityEvents.EntityChangedEvent(world, after.guid(), kind, before, after));
    }

    /**
     * Publishes an entity's new state. The bucket, the children and the alarm all follow from it.
     */
    void commit(LiveEntity entity, EntityState after) {
        if (entity.retired) {
            throw new IllegalStateException(entity.state.id() + " is changed after its end");
        }
        var way = after.body().way();
        var filing = way == null ? null : Filing.of(way.at(nowNanos), way.mapSpeed() > 0);
        table = table.changed(entity.guid(), entity.state, after, entity.filing, filing);
        entity.state = after;
        entity.filing = filing;
        entity.refileNanos = WorldTime.NEVER;
        if (way != null) {
            long drifted =
                    way.mapSpeed() > 0
                            ? WorldTime.after(nowNanos, Filing.MAX_DRIFT / way.mapSpeed())
                            : WorldTime.NEVER;
            long end = isClientMoved(entity) ? WorldTime.NEVER : way.endNanos();
            entity.refileNanos = drifted < way.endNanos() ? Math.max(drifted, nowNanos + 1) : end;
        }
        schedule(entity);
    }

    void schedule(LiveEntity entity) {
        long retry = entity.leases == null ? WorldTime.NEVER : entity.leases.retryNanos;
        if (!entity.retired) {
            alarms.wakeBy(
                    entity, Math.min(Math.min(entity.refileNanos, entity.forgetNanos), retry));
        }
    }

    /** Moves the clock, never backwards, and lets go of the messages that have waited too long. */
    void advanceTo(long nanos) {
        nowNanos = Math.max(nowNanos, Math.min(nanos, WorldTime.NEVER - 1));
        waiting.expire(nowNanos);
        teardowns.retry(nowNanos, nowNanos);
    }

    @Nullable LiveEntity takeDue() {
        return alarms.takeDue(nowNanos);
    }

    long deadlineNanos() {
        return Math.min(
                alarms.deadlineNanos(),
                Math.min(waiting.deadlineNanos(), teardowns.deadlineNanos()));
    }

    long nowNanos() {
        return nowNanos;
    }

    ObjectGuid player() {
        return player;
    }

    void namePlayer(ObjectGuid guid) {
        player = guid;
    }

    boolean isPlayer(LiveEntity entity) {
        return entity.guid().equals(player);
    }

    /** Whether this is the player of a live session, whose position is the client's own. */
    boolean isClientMoved(LiveEntity entity) {
        return live && isPlayer(entity);
    }

    void keepOriginNear(LandblockId landblock) {
        origin = origin.following(landblock);
    }

    /** A copy, oldest first, so that the caller may add and remove as it goes. */
    List<LiveEntity> entities() {
        return registry.entities();
    }

    /** What is attached to a guid, whether or not that is known itself. */
    List<ObjectGuid> childrenOf(ObjectGuid parent) {
        return table.childrenOf(parent);
    }

    EntityTable table() {
        return table;
    }

    EarlyMessages waiting() {
        return waiting;
    }

    Teardowns teardowns() {
        return teardowns;
    }

    Optional<ContentId> contentOf(EntityId id) {
        return registry.contentOf(id);
    }

    EntityView view() {
        return new EntityView(table, player, origin, streaming.land(), nowNanos);
    }

    Planner plannerFor(EntityState entity, long nanos) {
        var pace = entity.model() == null ? Pace.USUAL : entity.model().pace();
        return new Planner(entity.guid(), entity.state(), pace, this, nanos);
    }

    /** Forgets the session, once its entities are gone. Ids go on, and so do failed teardowns. */
    void reset() {
        waiting.clear();
        player = ObjectGuid.NONE;
        origin = WorldOrigin.UNKNOWN;
        teardowns.retry(WorldTime.NEVER, nowNanos);
    }

    @Override
    public LoadedGround ground() {
        return streaming.land();
    }

    @Override
    public @Nullable Position positionOf(ObjectGuid guid, long nanos) {
        var root = table.rootOf(table.states().get(guid));
        return root == null ? null : root.body().at(nanos);
    }

    @Override
    public float radiusOf(ObjectGuid guid) {
        var entity = find(guid);
        return entity == null ? 0 : entity.state.radius();
    }
}
