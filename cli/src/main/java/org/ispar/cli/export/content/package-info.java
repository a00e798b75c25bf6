/**
 * The game's content as captures show it: classes, spawns and shops. Sightings may come in any
 * order and on any thread, and merge to the same result.
 */
package org.ispar.cli.export.content;
