package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A number, truth value, enumeration or identity in 8 unsigned bits. */
@Target(ElementType.TYPE_USE)
public @interface U8 {}
