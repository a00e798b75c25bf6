package org.ispar.client.movement;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.FollowingFailed;
import org.ispar.client.abilities.MoveKey;
import org.ispar.client.abilities.Movement;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Task;
import org.ispar.client.action.Tasks;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** The actions of getting about. The server answers none of them. */
public record MovementActions(
        Tasks tasks,
        Locomotion locomotion,
        Function<Task, CompletableFuture<?>> whenAlive,
        Consumer<Event> listeners)
        implements Movement {
    private record FollowingFailedEvent(WorldSnapshot world, String reason)
            implements FollowingFailed {}

    @Override
    public Action<WorldSnapshot> goTo(ClientObject object) {
        return move(Lane.BODY, task -> locomotion.goTo(task, object.guid()));
    }

    @Override
    public Action<WorldSnapshot> goTo(Position place) {
        return move(Lane.BODY, task -> locomotion.goTo(task, place));
    }

    /** The same, with the name that a failure gives the place. */
    public Action<WorldSnapshot> goTo(Position place, String name) {
        return move(Lane.BODY, task -> locomotion.goTo(task, place, name));
    }

    @Override
    public Action<WorldSnapshot> goTo(MapCoordinates place) {
        return move(Lane.BODY, task -> locomotion.goTo(task, place));
    }

    @Override
    public Action<WorldSnapshot> follow(ClientObject leader) {
        return move(
                Lane.FREE,
                task ->
                        locomotion
                                .follow(task, leader.guid())
                                .whenComplete((_, failure) -> announce(task, failure)));
    }

    @Override
    public Action<WorldSnapshot> face(double heading) {
        return move(Lane.BODY, task -> locomotion.face(task, heading));
    }

    @Override
    public Action<WorldSnapshot> face(ClientObject object) {
        return move(Lane.BODY, task -> locomotion.face(task, object.guid()));
    }

    @Override
    public Action<WorldSnapshot> jump(double power) {
        return move(Lane.FREE, task -> locomotion.jump(task, power));
    }

    @Override
    public Action<WorldSnapshot> steer(Set<MoveKey> keys) {
        var held = Set.copyOf(keys);
        return tasks.submit(Lane.FREE, task -> locomotion.steer(task, held));
    }

    @Override
    public Action<WorldSnapshot> stop() {
        return tasks.submit(
                Lane.FREE,
                task -> {
                    locomotion.stop();
                    return task.done();
                });
    }

    /** Few wait for a following to end. */
    private void announce(Task task, @Nullable Throwable failure) {
        if (failure != null && !Failures.is(failure, ActionException.Reason.CANCELLED)) {
            listeners.accept(
                    new FollowingFailedEvent(
                            task.world(), String.valueOf(Task.causeOf(failure).getMessage())));
        }
    }

    private Action<WorldSnapshot> move(
            Lane lane, Function<Task, CompletableFuture<WorldSnapshot>> steps) {
        return tasks.submit(
                lane,
                task ->
                        task.whileServerLives(
                                (lane == Lane.BODY ? whenAlive.apply(task) : task.done())
                                        .thenCompose(_ -> steps.apply(task))));
    }
}
