/**
 * Models on their way from the DATs to the GPU: decoded by a worker, shared, and freed with their
 * last owner.
 */
@NullMarked
package org.ispar.window.models;

import org.jspecify.annotations.NullMarked;
