/**
 * From the handshake's end to the world and back: the list of characters, making and deleting them,
 * entering, leaving, and being turned away.
 */
package org.ispar.protocol.message.login;
