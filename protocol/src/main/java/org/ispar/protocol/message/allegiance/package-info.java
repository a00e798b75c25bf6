/** The tree of patrons and vassals under a monarch, and its government. */
package org.ispar.protocol.message.allegiance;
