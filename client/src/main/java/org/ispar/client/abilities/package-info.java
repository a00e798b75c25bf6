/**
 * What a {@link org.ispar.client.Bot} can do, by subject. Console and window have the same
 * abilities and no others.
 */
package org.ispar.client.abilities;
