/**
 * {@code ispar replay}: finds captures, replays them on every core, and prints one of several
 * reports.
 */
@NullMarked
package org.ispar.cli.replay;

import org.jspecify.annotations.NullMarked;
