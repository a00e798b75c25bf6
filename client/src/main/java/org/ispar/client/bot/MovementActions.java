package org.ispar.client.bot;

import java.util.Set;
import org.ispar.client.Action;
import org.ispar.client.abilities.MoveKey;
import org.ispar.client.abilities.Movement;
import org.ispar.client.action.Lane;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

interface MovementActions extends Movement, Acting {
    @Override
    default Action<WorldSnapshot> goTo(ClientObject object) {
        return act(Lane.BODY, task -> locomotion().goTo(task, object.guid()));
    }

    @Override
    default Action<WorldSnapshot> goTo(Position place) {
        return act(Lane.BODY, task -> locomotion().goTo(task, place));
    }

    @Override
    default Action<WorldSnapshot> goTo(MapCoordinates place) {
        return act(Lane.BODY, task -> locomotion().goTo(task, place));
    }

    @Override
    default Action<WorldSnapshot> face(double heading) {
        return act(Lane.BODY, task -> locomotion().face(task, heading));
    }

    @Override
    default Action<WorldSnapshot> face(ClientObject object) {
        return act(Lane.BODY, task -> locomotion().face(task, object.guid()));
    }

    @Override
    default Action<WorldSnapshot> jump(double power) {
        return act(Lane.FREE, task -> locomotion().jump(task, power));
    }

    @Override
    default Action<WorldSnapshot> steer(Set<MoveKey> keys) {
        var held = Set.copyOf(keys);
        return act(Lane.FREE, task -> locomotion().steer(task, held));
    }

    @Override
    default Action<WorldSnapshot> stop() {
        return act(
                Lane.FREE,
                task -> {
                    locomotion().stop();
                    return task.done();
                });
    }
}
