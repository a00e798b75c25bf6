/** Buying, keeping and sharing a dwelling. */
package org.ispar.protocol.message.house;
