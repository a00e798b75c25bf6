package org.ispar.client.movement;

import java.util.function.Supplier;
import org.ispar.client.action.TaskHost;
import org.ispar.client.navigation.Goal;
import org.ispar.core.identity.ObjectGuid;
import org.jspecify.annotations.Nullable;

/**
 * What a journey leads to.
 *
 * @param name as a message calls it
 * @param object the object, or {@link ObjectGuid#NONE} for a place
 */
record Destination(String name, ObjectGuid object, Supplier<@Nullable Goal> source) {
    static Destination fixed(String name, Goal goal) {
        return new Destination(name, ObjectGuid.NONE, () -> goal);
    }

    /** Within some metres of an object, edge to edge, wherever it moves. */
    static Destination near(TaskHost host, ObjectGuid object, float metres) {
        return new Destination(
                new Obstacles(host.world()).nameOf(object),
                object,
                () -> new Obstacles(host.world()).goalNear(object, metres, true));
    }

    /** Where it is now; null once it has left the world. */
    @Nullable Goal goal() {
        return source.get();
    }
}
