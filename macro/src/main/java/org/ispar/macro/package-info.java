/**
 * The macro. Its parts are {@link org.ispar.macro.loot.LootProfile}, {@link
 * org.ispar.macro.route.NavRoute} and {@link org.ispar.macro.hunt.Hunter}.
 */
package org.ispar.macro;
