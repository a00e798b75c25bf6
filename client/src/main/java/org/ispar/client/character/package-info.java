/** The character itself: making and deleting one, spending its experience, and its options. */
package org.ispar.client.character;
