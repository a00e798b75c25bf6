/** What every part of the world needs to know about the message in hand. */
package org.ispar.world.turn;
