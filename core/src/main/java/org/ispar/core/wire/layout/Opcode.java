package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * A member, with this number, of each {@link Family} that the record implements. It implies {@link
 * Wire}.
 */
@Target(ElementType.TYPE)
public @interface Opcode {
    int value();

    /** What the ACE server calls it, which is what the community searches for. */
    String[] ace() default {};
}
