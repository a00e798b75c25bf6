package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A number in 16 signed bits. */
@Target(ElementType.TYPE_USE)
public @interface I16 {}
