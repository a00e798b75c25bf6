/**
 * {@code ispar swarm}: many sessions in one process, to load a server and report how it held up.
 */
@NullMarked
package org.ispar.cli.swarm;

import org.jspecify.annotations.NullMarked;
