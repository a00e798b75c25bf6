/** Casting, the spellbook and its bars, and enchantments. */
package org.ispar.protocol.message.magic;
