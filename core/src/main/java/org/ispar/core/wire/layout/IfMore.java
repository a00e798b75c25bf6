package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A nullable last field that some writers leave out: it is read if any bytes are left. */
@Target(ElementType.RECORD_COMPONENT)
public @interface IfMore {}
