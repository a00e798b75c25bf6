/** Fighting with weapons: one attack, or a fight to the death and its corpse. */
package org.ispar.client.combat;
