/**
 * The way back from a world to messages: what a server would have to say for an empty world to
 * become this one.
 */
package org.ispar.world.retelling;
