package org.ispar.client.body;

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
final class ItemBodies {
    /** Enough for a lost packet to be sent again. The action has worked either way. */
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private ItemBodies() {}

    /** Gives an action's result, once the two tables agree on the items in it. */
    static <T> CompletableFuture<T> settled(Task task, T result) {
        var items =
                (result instanceof List<?> list ? list : List.of(result))
                        .stream()
                                .filter(ClientObject.class::isInstance)
                                .map(ClientObject.class::cast)
                                .toList();
        return task.within(PATIENCE, () -> agree(task.world(), items)).thenApply(_ -> result);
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
