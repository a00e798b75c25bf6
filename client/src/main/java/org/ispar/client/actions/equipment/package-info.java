/** The steps that dress and arm the character, and change its combat mode. */
package org.ispar.client.actions.equipment;
