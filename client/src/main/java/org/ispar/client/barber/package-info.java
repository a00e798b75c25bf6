/** Changing the character's looks at a barber's. */
package org.ispar.client.barber;
