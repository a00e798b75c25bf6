/**
 * What a {@link org.ispar.client.Bot} can do, by subject. Console and window have the same
 * abilities and no others.
 *
 * <p>Only Ispar implements the interfaces here, and they may gain methods in any release.
 */
package org.ispar.client.abilities;
