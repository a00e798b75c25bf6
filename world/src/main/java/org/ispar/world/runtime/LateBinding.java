package org.ispar.world.runtime;

import org.jspecify.annotations.Nullable;

/** A reference to a part that is constructed later. Composition binds it, exactly once. */
final class LateBinding<T> {
    private final String name;
    private @Nullable T target;

    LateBinding(String name) {
        this.name = name;
    }

    void bind(T part) {
        if (target != null) {
            throw new IllegalStateException("the bridge to " + name + " is already bound");
        }
        target = part;
    }

    T get() {
        if (target == null) {
            throw new IllegalStateException(
                    "the bridge to " + name + " is used before it is bound");
        }
        return target;
    }
}
