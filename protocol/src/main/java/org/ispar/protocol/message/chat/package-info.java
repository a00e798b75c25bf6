/** Speech, tells, emotes, channels and rooms, squelches, and the server's own notices. */
package org.ispar.protocol.message.chat;
