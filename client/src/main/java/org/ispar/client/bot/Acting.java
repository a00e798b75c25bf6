package org.ispar.client.bot;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Task;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.movement.Locomotion;
import org.ispar.client.session.Session;

/** What each subject's actions have to work with. */
public interface Acting {
    Session session();

    /** The DATs, if the session has any. */
    Optional<GameFiles> files();

    /** For an action that has to get near something first. */
    Locomotion locomotion();

    default <T> Action<T> act(Lane lane, Function<Task, CompletableFuture<T>> steps) {
        return session().tasks().submit(lane, steps);
    }
}
