package org.ispar.macro.loot;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value of a thing, as Decal numbers them.
 *
 * @param isInCreation whether VTank takes it for known before an appraisal
 * @param reader gives null where the thing lacks it
 */
record DecalKey<T>(String name, boolean isInCreation, Function<JudgedItem, @Nullable T> reader) {
    T of(JudgedItem item, T otherwise) {
        var value = reader.apply(item);
        return value == null ? otherwise : value;
    }
}
