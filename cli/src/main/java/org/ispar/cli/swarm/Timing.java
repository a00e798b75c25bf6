package org.ispar.cli.swarm;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.ConnectionException;
import org.ispar.client.Listener;
import org.ispar.client.abilities.Houses;
import org.ispar.client.action.PendingAction;
import org.ispar.world.Event;
import org.jspecify.annotations.Nullable;

/**
 * Times each action of one bot, from the call to its end, under the name of the method that asked
 * for it.
 */
final class Timing {
    private static final String ABILITIES = Houses.class.getPackageName();

    private record CutShort(String name, boolean hasAskedServer) {}

    private final SwarmCounters counters;
    private final AtomicBoolean hasCrashed = new AtomicBoolean();
    private final Queue<CutShort> cutShort = new ConcurrentLinkedQueue<>();

    Timing(SwarmCounters counters) {
        this.counters = counters;
    }

    Bot of(Bot bot) {
        return (Bot) timed(Bot.class, bot, "");
    }

    /** For a server that turns out to be dead: what the swarm's end has cut short has failed. */
    void failUnanswered() {
        for (var action = cutShort.poll(); action != null; action = cutShort.poll()) {
            counters.unanswered(action.name(), action.hasAskedServer());
        }
    }

    @SuppressWarnings("ReferenceEquality") // It is the proxy's own equals.
    private Object timed(Class<?> type, Object target, String prefix) {
        return Proxy.newProxyInstance(
                Bot.class.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) ->
                        method.getName().equals("equals") && arguments != null
                                ? proxy == arguments[0]
                                : call(target, method, arguments, prefix));
    }

    private @Nullable Object call(
            Object target, Method method, Object @Nullable [] arguments, String prefix)
            throws Throwable {
        long startNanos = System.nanoTime();
        boolean isInTime = !counters.isClosed();
        Object result;
        try {
            result = method.invoke(target, watchingListeners(arguments));
        } catch (InvocationTargetException e) {
            throw e.getCause() == null ? e : e.getCause();
        }
        var type = method.getReturnType();
        // What a bot puts together with Bot.action is counted part by part.
        if (result instanceof PendingAction<?> action
                && isInTime
                && !method.getName().equals("action")) {
            time(
                    prefix.isEmpty() ? method.getName() : prefix + method.getName(),
                    action,
                    startNanos);
        } else if (result != null
                && type.isInterface()
                && type.getPackageName().equals(ABILITIES)) {
            return timed(type, result, prefix + method.getName() + ".");
        }
        return result;
    }

    /** A bot may do all its work in listeners, whose failures the session only logs. */
    private Object @Nullable [] watchingListeners(Object @Nullable [] arguments) {
        for (int i = 0; arguments != null && i < arguments.length; i++) {
            if (arguments[i] instanceof Listener<?> listener) {
                arguments[i] = watched(listener);
            }
        }
        return arguments;
    }

    private <E extends Event> Listener<E> watched(Listener<E> listener) {
        return new Listener<>() {
            @Override
            public void on(E event) throws Exception {
                try {
                    listener.on(event);
                } catch (Exception | AssertionError failure) {
                    if (!counters.isClosed()
                            && !(failure instanceof ConnectionException)
                            && !hasCrashed.getAndSet(true)) {
                        counters.crashed("a listener threw " + failure);
                    }
                    throw failure;
                }
            }

            @Override
            public void onMissed(long count) {
                listener.onMissed(count);
            }
        };
    }

    private void time(String name, PendingAction<?> action, long startNanos) {
        action.whenEnded(failure -> {
            if (failure == null && action.hasAskedServer()) {
                counters.answered(name, System.nanoTime() - startNanos);
            } else if (failure == null || (isCancellation(failure) && !counters.isClosed())) {
                // A bot that changes its mind, as a hunter does, shows no fault of the server's.
                counters.doneAlone();
            } else if (!counters.isClosed()) {
                counters.failed(name, failure, action.hasAskedServer());
            } else if (!action.isComposed()) {
                cutShort.add(new CutShort(name, action.hasAskedServer()));
            }
        });
    }

    private static boolean isCancellation(Throwable failure) {
        return failure instanceof ActionException ended
                && ended.reason() == ActionException.Reason.CANCELLED;
    }
}
