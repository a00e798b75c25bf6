package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** An {@code int} whose 32 bits are unsigned, and are listed so. */
@Target(ElementType.TYPE_USE)
public @interface U32 {}
