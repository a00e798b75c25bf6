package org.ispar.world.runtime;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.mapping.ContentId;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.login.PlayerCreate;
import org.ispar.world.motion.WorldTime;
import org.ispar.world.objects.RemovalReason;
import org.ispar.world.runtime.view.EntityView;

/**
 * The entities of one session: composes the runtime and its controllers, and is the world's one way
 * in to them. For the world's thread only.
 */
public final class LiveEntities {
    private final LandblockStreaming streaming;
    private final LiveEntityRuntime runtime;
    private final Presence presence;
    private final HydrationController hydration;
    private final NetworkUpdateController network;
    private final EntityRouter inbound;
    private final OwnPlayer player;

    /**
     * What is alive or pending, for tests of leaks and for an inspector.
     *
     * @param waiting messages that wait for a create
     * @param unfinishedTeardowns incarnations of which a port has failed to release something
     */
    public record Counts(int entities, int waiting, int unfinishedTeardowns, int landblocks) {}

    public LiveEntities(EntityHost host, EntitySetup setup) {
        var toPresence = new LateBinding<Presence>("presence");
        var toUpdates = new LateBinding<UpdateSink>("the network updates");
        streaming = new LandblockStreaming(setup, host::post, () -> toPresence.get().landChanged());
        runtime = new LiveEntityRuntime(host, setup, streaming);
        var projection = new Projection(runtime, streaming, setup, host::post);
        presence = new Presence(runtime, streaming, new Pruning(runtime, host), projection);
        hydration = new HydrationController(runtime, host, presence, setup.content(), toUpdates);
        network = new NetworkUpdateController(runtime, host, presence);
        inbound = new EntityRouter(runtime, host, hydration, network, projection);
        player = new OwnPlayer(runtime, presence);
        toPresence.bind(presence);
        toUpdates.bind(inbound);
    }

    /**
     * Applies a message at the time last given to {@link #advance}; false if it isn't about
     * entities.
     */
    public boolean apply(ServerMessage message) {
        if (message instanceof PlayerCreate named) {
            namePlayer(named.guid());
            return true;
        }
        return inbound.route(message);
    }

    /** Says which object is the player, as PlayerCreate does. Until then nothing is forgotten. */
    public void namePlayer(ObjectGuid guid) {
        runtime.namePlayer(guid);
        presence.followPlayer();
    }

    /** Does what is due by some time. An earlier time than the last counts as the last. */
    public void advance(long nanos) {
        runtime.advanceTo(nanos);
        for (var due = runtime.takeDue(); due != null; due = runtime.takeDue()) {
            if (due.forgetNanos <= runtime.nowNanos()) {
                hydration.destroy(due, RemovalReason.PRUNED);
            } else {
                if (due.refileNanos <= runtime.nowNanos()) {
                    network.coast(due);
                }
                presence.changed(due);
                runtime.schedule(due);
            }
        }
    }

    /** When {@link #advance} next has anything to do; {@link Long#MAX_VALUE} in an idle world. */
    public long nextDeadlineNanos() {
        return runtime.deadlineNanos();
    }

    /** Ends an object that has left the player's inventory, and says whether it had an entity. */
    public boolean remove(ObjectGuid guid) {
        var entity = runtime.find(guid);
        if (entity == null || runtime.isPlayer(entity)) {
            return false;
        }
        hydration.destroy(entity, RemovalReason.TAKEN);
        return true;
    }

    /**
     * An object changed container or wielder, was opened or closed, or entered or left the trade.
     */
    public void reconsider(ObjectGuid guid) {
        presence.reconsider(guid);
    }

    /**
     * Ends every entity, and evicts its object, as at log-off. Another character may then enter.
     */
    public void reset() {
        // A port that is told of one end may yet create another entity.
        while (!runtime.table().states().isEmpty()) {
            hydration.destroyAll(RemovalReason.LOGGED_OFF);
        }
        streaming.reset();
        runtime.reset();
        presence.followPlayer();
    }

    /** The entities as they are now; immutable, and made in constant time. */
    public EntityView view() {
        return runtime.view();
    }

    public OwnPlayer player() {
        return player;
    }

    /** The authored content that an entity was made from, if the setup's map knows its template. */
    public Optional<ContentId> contentOf(EntityId id) {
        return runtime.contentOf(id);
    }

    /** When each entity that is on its way to being forgotten was last held. */
    public Map<ObjectGuid, Long> unheldSince() {
        long patienceNanos = TimeUnit.SECONDS.toNanos(Pruning.FORGET_SECONDS);
        return runtime.entities().stream()
                .filter(entity -> entity.forgetNanos != WorldTime.NEVER)
                .collect(
                        Collectors.toUnmodifiableMap(
                                LiveEntity::guid, entity -> entity.forgetNanos - patienceNanos));
    }

    public Counts counts() {
        return new Counts(
                runtime.table().states().size(),
                runtime.waiting().size(),
                runtime.teardowns().size(),
                streaming.land().ids().size());
    }
}
