/**
 * The practice world's DATs, with more records in the shapes that others report of the retail
 * files. The window's tests draw them, and its benchmarks run in them.
 */
@NullMarked
package org.ispar.testdats;

import org.jspecify.annotations.NullMarked;
