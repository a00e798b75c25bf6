/** The commands {@code hunt}, {@code loot} and {@code route}. */
package org.ispar.cli.macro;
