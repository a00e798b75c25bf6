/** The bounded store behind the history. Writing keeps only values; words are made for a reader. */
package org.ispar.world.history.log;
