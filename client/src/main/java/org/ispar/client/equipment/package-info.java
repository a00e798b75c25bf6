/** Wearing and wielding, and the combat mode that goes with what is in the hands. */
package org.ispar.client.equipment;
