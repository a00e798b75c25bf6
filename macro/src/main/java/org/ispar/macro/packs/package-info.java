/** The room in a character's packs. */
package org.ispar.macro.packs;
