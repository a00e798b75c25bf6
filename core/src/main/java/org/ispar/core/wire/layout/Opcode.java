package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * A {@link Wire} record that is a member, with this number, of each {@link Family} that it
 * implements.
 */
@Target(ElementType.TYPE)
public @interface Opcode {
    int value();
}
