package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A number in one, two or four bytes, as the DAT files shorten it. */
@Target(ElementType.TYPE_USE)
public @interface Compressed {}
