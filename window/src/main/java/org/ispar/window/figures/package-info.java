/**
 * Models on their way from the DATs to the GPU: decoded by a worker, shared, and freed with their
 * last owner.
 */
@NullMarked
package org.ispar.window.figures;

import org.jspecify.annotations.NullMarked;
