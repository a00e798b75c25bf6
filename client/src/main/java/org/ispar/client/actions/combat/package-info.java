/** The steps of a fight with weapons, from the first blow to the corpse. */
package org.ispar.client.actions.combat;
