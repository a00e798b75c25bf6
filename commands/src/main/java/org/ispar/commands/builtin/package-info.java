/** Ispar's own commands, a class for each topic of {@code help}. */
package org.ispar.commands.builtin;
