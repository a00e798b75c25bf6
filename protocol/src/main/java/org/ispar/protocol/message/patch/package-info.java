/** The check of the client's DAT files at login, and the patching of them. */
package org.ispar.protocol.message.patch;
