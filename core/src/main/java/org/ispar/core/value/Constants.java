package org.ispar.core.value;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The public constants of one {@link Named} class, in order of value, with their fields' names. */
final class Constants {
    private static final ClassValue<Constants> BY_TYPE =
            new ClassValue<>() {
                @Override
                protected Constants computeValue(Class<?> type) {
                    return new Constants(type);
                }
            };

    record Constant(String name, Named instance) {}

    private final List<Constant> all;
    private final int[] values;

    private Constants(Class<?> type) {
        var found = new ArrayList<Constant>();
        for (var field : type.getFields()) {
            if (Modifier.isStatic(field.getModifiers()) && field.getType() == type) {
                try {
                    found.add(new Constant(field.getName(), (Named) field.get(null)));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(
                            type + " must be exported to org.ispar.core", e);
                }
            }
        }
        found.sort(Comparator.comparingInt(constant -> constant.instance().value()));
        all = List.copyOf(found);
        values = new int[all.size()];
        Arrays.setAll(values, index -> all.get(index).instance().value());
    }

    static Constants of(Class<? extends Named> type) {
        return BY_TYPE.get(type);
    }

    List<Constant> all() {
        return all;
    }

    @Nullable Constant find(int value) {
        int index = Arrays.binarySearch(values, value);
        return index < 0 ? null : all.get(index);
    }
}
