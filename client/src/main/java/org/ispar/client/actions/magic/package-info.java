/** The steps that cast spells and recall, and the spells' names. */
package org.ispar.client.actions.magic;
