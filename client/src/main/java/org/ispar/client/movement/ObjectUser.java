package org.ispar.client.movement;

import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Task;
import org.ispar.core.identity.ObjectGuid;

/**
 * Uses the doors and portals that are on the way. Movement is given it, and so knows nothing of
 * using things.
 */
@FunctionalInterface
public interface ObjectUser {
    /**
     * Uses an object from where the character stands, and ends once the server is done with that. A
     * refusal, as of a locked door, may end it either way: movement looks at the world afterwards.
     */
    CompletableFuture<Answer> use(Task task, ObjectGuid object);
}
