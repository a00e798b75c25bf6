/** Changing the character's looks. */
package org.ispar.client.barber;
