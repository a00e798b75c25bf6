/** What every part of the world needs to know about the message that is being applied. */
package org.ispar.world.turn;
