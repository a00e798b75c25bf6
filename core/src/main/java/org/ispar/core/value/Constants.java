package org.ispar.core.value;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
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

    /** The golden ratio, which spreads runs and single bits alike. */
    private static final int SCATTER = 0x9E3779B9;

    record Constant(int value, String name, Named instance) {}

    private final List<Constant> all;

    /** Open addressing, under half full: every decoded message asks for a dozen constants. */
    private final @Nullable Constant[] slots;

    private Constants(Class<?> type) {
        var found = new ArrayList<Constant>();
        for (var field : type.getFields()) {
            if (Modifier.isStatic(field.getModifiers()) && field.getType() == type) {
                try {
                    var instance = (Named) field.get(null);
                    found.add(new Constant(instance.value(), field.getName(), instance));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(
                            type + " must be exported to org.ispar.core", e);
                }
            }
        }
        found.sort(Comparator.comparingInt(Constant::value));
        all = List.copyOf(found);
        slots = new Constant[Integer.highestOneBit(all.size() + 1) * 4];
        all.forEach(constant -> slots[slotOf(constant.value())] = constant);
    }

    static Constants of(Class<? extends Named> type) {
        return BY_TYPE.get(type);
    }

    List<Constant> all() {
        return all;
    }

    @Nullable Constant find(int value) {
        return slots[slotOf(value)];
    }

    private int slotOf(int value) {
        int slot = (value * SCATTER) >>> Integer.numberOfLeadingZeros(slots.length - 1);
        for (var taken = slots[slot];
                taken != null && taken.value() != value;
                taken = slots[slot]) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
