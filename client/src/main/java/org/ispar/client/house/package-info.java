/** Buying, keeping and sharing a house. */
package org.ispar.client.house;
