package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A number or identity in one or two 16-bit words. */
@Target(ElementType.TYPE_USE)
public @interface Packed {
    /** For a data id, the first id of its kind: only the offset from it is on the wire. */
    int value() default 0;
}
