package org.ispar.client.actions.asking;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Task;
import org.ispar.core.terms.EquipMask;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * A server says where an item belongs before it says where its body went. An action waits for both,
 * so that nobody sees a sword in the pack and on the ground at once.
 */
public final class Aftermath {
    /** Enough for a lost packet to be sent again. The action has worked either way. */
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private Aftermath() {}

    /** Gives an action's result, once the two tables agree on the items in it. */
    public static <T> CompletableFuture<T> of(Task task, T result) {
        var items =
                (result instanceof List<?> list ? list : List.of(result))
                        .stream()
                                .filter(ClientObject.class::isInstance)
                                .map(ClientObject.class::cast)
                                .toList();
        if (agree(task.world(), items)) {
            return CompletableFuture.completedFuture(result);
        }
        return task.expect(PATIENCE, _ -> agree(task.world(), items) ? result : null, () -> result);
    }

    private static boolean agree(WorldSnapshot world, List<ClientObject> items) {
        return items.stream()
                .flatMap(item -> world.object(item.guid()).stream())
                .allMatch(item -> agree(world, item));
    }

    private static boolean agree(WorldSnapshot world, ClientObject item) {
        var entity = world.entities().entity(item.guid());
        if (entity.isEmpty()) {
            return true;
        }
        boolean stands = entity.get().lastPosition().isPresent();
        boolean isInHand = entity.get().parent().isPresent();
        if (item.wielder().isPresent()) {
            return !stands && (isInHand || !item.equippedAt().hasAny(EquipMask.ANY_HAND));
        }
        return item.container().isPresent() ? !stands && !isInHand : stands;
    }
}
