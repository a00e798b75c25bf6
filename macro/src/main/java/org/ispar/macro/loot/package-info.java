/** VTank's loot profiles. Start at {@link org.ispar.macro.loot.LootProfile}. */
package org.ispar.macro.loot;
