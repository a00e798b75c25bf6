package org.ispar.cli.swarm;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.ispar.client.Bot;
import org.ispar.client.action.PendingAction;
import org.jspecify.annotations.Nullable;

/**
 * Times each action of a bot, from the call to its end, under the name of the method that asked for
 * it.
 */
record Timing(Bot bot, SwarmCounters counters) implements InvocationHandler {
    static Bot of(Bot bot, SwarmCounters counters) {
        return (Bot)
                Proxy.newProxyInstance(
                        Bot.class.getClassLoader(),
                        new Class<?>[] {Bot.class},
                        new Timing(bot, counters));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // It is the proxy's own equals.
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
            throws Throwable {
        if (method.getName().equals("equals") && arguments != null) {
            return proxy == arguments[0];
        }
        long startNanos = System.nanoTime();
        try {
            var result = method.invoke(bot, arguments);
            if (result instanceof PendingAction<?> action) {
                action.whenEnded(failure ->
                        counters.acted(method.getName(), System.nanoTime() - startNanos, failure));
            }
            return result;
        } catch (InvocationTargetException e) {
            throw e.getCause() == null ? e : e.getCause();
        }
    }
}
