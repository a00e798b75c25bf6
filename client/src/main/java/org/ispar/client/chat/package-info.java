/** Speech, tells, channels and rooms, the server's commands, friends and squelches. */
package org.ispar.client.chat;
