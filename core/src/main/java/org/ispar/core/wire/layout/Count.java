package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * How a list, table, run of bytes or unpadded text tells its length. A list or table has 32 bits by
 * default.
 */
@Target(ElementType.TYPE_USE)
public @interface Count {
    Prefix value() default Prefix.U32;

    /** The length, where the layout fixes it and the wire doesn't tell it. */
    int fixed() default -1;

    /**
     * An earlier {@code int} component that holds the length, or a static method as for {@link If}.
     */
    String by() default "";
}
