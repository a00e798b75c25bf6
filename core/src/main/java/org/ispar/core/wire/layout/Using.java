package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A value with an encoding of its own. */
@Target(ElementType.TYPE_USE)
public @interface Using {
    /**
     * A class with {@code static T read(WireReader)} and {@code static void write(WireWriter, T)}.
     */
    Class<?> value();
}
