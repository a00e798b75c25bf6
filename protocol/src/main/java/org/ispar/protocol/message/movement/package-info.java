/**
 * Positions and motions: the server's updates of every object, and the client's reports on its own
 * character.
 */
package org.ispar.protocol.message.movement;
