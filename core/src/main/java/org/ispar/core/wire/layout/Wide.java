package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Unpadded text in UTF-16, whose {@link Count} is in characters. */
@Target(ElementType.TYPE_USE)
public @interface Wide {}
