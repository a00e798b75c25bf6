package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A nullable field that is on the wire when a bit of an earlier field is set. */
@Target(ElementType.RECORD_COMPONENT)
public @interface IfSet {
    /** The bit; with several, any of them. */
    int value();

    /** The earlier component: an {@code int} or a {@code Flags}, itself perhaps optional. */
    String in() default "flags";
}
