package org.ispar.world.runtime;

import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.RemovalReason;

/** What the entities need of the rest of the world: the object table, the history and the queue. */
public interface EntityHost {
    /**
     * A create was accepted.
     *
     * @param replace whether it ends an earlier incarnation, for which {@link #evict} isn't called
     */
    void describe(ObjectGuid guid, WeenieDescription description, boolean replace);

    /** An entity has gone, and its object goes with it. */
    void evict(ObjectGuid guid, RemovalReason reason);

    /** A message other than a create or a delete changed an entity. */
    void recordApplied(ObjectGuid guid, ServerMessage message);

    /** A message, or a part of one, was ignored. */
    void recordIgnored(ObjectGuid guid, ServerMessage message, String why);

    /** Whether the player has an object at any depth, or it is in the open container or trade. */
    boolean isKept(ObjectGuid guid);

    /** Who wields an object, or {@link ObjectGuid#NONE}. */
    ObjectGuid wielderOf(ObjectGuid guid);

    /** Gives what an object directly contains and wields. */
    void forEachDependent(ObjectGuid guid, Consumer<ObjectGuid> action);

    /** Publishes an event once the present message is whole. */
    void emit(Function<WorldSnapshot, Event> event);

    /** Puts work in the world's one queue, behind whatever is there. */
    void post(Runnable work);
}
