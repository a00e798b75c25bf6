package org.ispar.window.panels.base;

import java.util.ArrayList;
import java.util.List;
import org.ispar.client.Action;

/** What the player has told the character to do, and it has yet to finish. */
public final class Orders {
    /** How an order gets on with others. Each kind replaces all before it, except as said here. */
    public enum Kind {
        /** A spell, a potion, a deal. */
        DEED,
        /** Moving a thing. It waits behind other moves, so that a quick hand loses none. */
        MOVE,
        /** A fight, or going to something in the scene. Running off ends it. */
        PURSUIT
    }

    /** An order, with its name for the player, such as "Casting Heal Self I". */
    private record Order(Kind kind, String name, Action<?> action) {}

    private final List<Order> orders = new ArrayList<>();

    Orders() {}

    /** The names of those that are unfinished, oldest first. */
    public List<String> names() {
        return unfinished().stream().map(Order::name).toList();
    }

    public boolean has(Kind kind) {
        return unfinished().stream().anyMatch(order -> order.kind() == kind);
    }

    public void cancel(Kind kind) {
        orders.stream()
                .filter(order -> order.kind() == kind)
                .forEach(order -> order.action().cancel());
        orders.removeIf(order -> order.kind() == kind);
    }

    /** What the server has already been asked may still happen. */
    public void cancelAll() {
        // The last goes first, or ending one would start the next.
        orders.reversed().forEach(order -> order.action().cancel());
        orders.clear();
    }

    <T> Action<T> add(Kind kind, String name, Action<T> action) {
        boolean joins =
                kind == Kind.MOVE
                        && !unfinished().isEmpty()
                        && orders.stream().allMatch(order -> order.kind() == Kind.MOVE);
        if (!joins) {
            var _ = action.instead();
        }
        orders.add(new Order(kind, name, action));
        return action;
    }

    private List<Order> unfinished() {
        orders.removeIf(order -> order.action().isDone());
        return orders;
    }
}
