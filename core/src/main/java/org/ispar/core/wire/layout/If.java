package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A nullable field that is on the wire when earlier fields say so. */
@Target(ElementType.RECORD_COMPONENT)
public @interface If {
    /**
     * An earlier {@code boolean} component, a method of an earlier component as in {@code
     * tag.isLeaf}, or a static method whose parameters are named after earlier components.
     */
    String value();
}
