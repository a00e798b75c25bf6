/**
 * Derives plain Java from the layouts that records state in {@code org.ispar.core.wire.layout}. It
 * runs inside the compiler, so decoding needs no reflection and allocates only a message's own
 * values.
 */
@NullMarked
package org.ispar.codegen;

import org.jspecify.annotations.NullMarked;
