/** Friends, titles, contracts, and who may loot the player's corpse. */
package org.ispar.protocol.message.social;
