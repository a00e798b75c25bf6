/**
 * Compiles a user's single source file, a bot or a plugin, in memory and with Ispar's API imported.
 */
package org.ispar.commands.source;
