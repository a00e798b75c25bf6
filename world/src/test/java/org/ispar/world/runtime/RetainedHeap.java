package org.ispar.world.runtime;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Counts the objects that can be reached from one. Unlike the heap's size, that is exact. */
final class RetainedHeap {
    private RetainedHeap() {}

    /** The walk doesn't go into {@code excluded}. The JDK's collections count as their elements. */
    static int objectsUnder(Object root, Object... excluded) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.addAll(Arrays.asList(excluded));
        var pending = new ArrayDeque<Object>();
        pending.add(root);
        int count = 0;
        while (!pending.isEmpty()) {
            var next = pending.removeLast();
            if (!(next instanceof Number) && seen.add(next)) {
                count++;
                addReferents(next, pending);
            }
        }
        return count;
    }

    private static void addReferents(Object object, Collection<Object> pending) {
        switch (object) {
            case Object[] array ->
                    Arrays.stream(array).filter(Objects::nonNull).forEach(pending::add);
            case Collection<?> collection -> pending.addAll(collection);
            case Map<?, ?> map -> {
                pending.addAll(map.keySet());
                pending.addAll(map.values());
            }
            default -> addFields(object, pending);
        }
    }

    private static void addFields(Object object, Collection<Object> pending) {
        for (var type = object.getClass();
                type != null && !type.getPackageName().startsWith("java.");
                type = type.getSuperclass()) {
            for (var field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
                    field.setAccessible(true);
                    try {
                        var value = field.get(object);
                        if (value != null) {
                            pending.add(value);
                        }
                    } catch (IllegalAccessException e) {
                        throw new AssertionError(e);
                    }
                }
            }
        }
    }
}
