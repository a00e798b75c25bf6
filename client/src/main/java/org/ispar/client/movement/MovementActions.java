package org.ispar.client.movement;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.abilities.MoveKey;
import org.ispar.client.abilities.Movement;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Task;
import org.ispar.client.action.Tasks;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** The actions of getting about. The server answers none of them. */
public record MovementActions(Tasks tasks, Locomotion locomotion) implements Movement {
    @Override
    public Action<WorldSnapshot> goTo(ClientObject object) {
        return move(Lane.BODY, task -> locomotion.goTo(task, object.guid()));
    }

    @Override
    public Action<WorldSnapshot> goTo(Position place) {
        return move(Lane.BODY, task -> locomotion.goTo(task, place));
    }

    @Override
    public Action<WorldSnapshot> goTo(MapCoordinates place) {
        return move(Lane.BODY, task -> locomotion.goTo(task, place));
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

    private Action<WorldSnapshot> move(
            Lane lane, Function<Task, CompletableFuture<WorldSnapshot>> steps) {
        return tasks.submit(lane, task -> task.whileServerLives(steps.apply(task)));
    }
}
