/** Permissions to loot a player's corpse. */
package org.ispar.client.corpses;
