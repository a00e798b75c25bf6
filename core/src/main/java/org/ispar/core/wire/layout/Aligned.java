package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** After this field, if it is there, comes padding to a multiple of 4 from the start. */
@Target(ElementType.RECORD_COMPONENT)
public @interface Aligned {}
