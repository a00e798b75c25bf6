/** Casting spells, and what the DAT files say of them. */
package org.ispar.client.magic;
