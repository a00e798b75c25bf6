package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * An interface whose members are told apart by {@link Opcode}. For {@code X} the build derives
 * {@code XCatalogue}, the one table from opcode to type.
 */
@Target(ElementType.TYPE)
public @interface Family {}
