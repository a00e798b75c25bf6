/** The tree of patrons and vassals under a monarch, and its officers and settings. */
package org.ispar.protocol.message.allegiance;
