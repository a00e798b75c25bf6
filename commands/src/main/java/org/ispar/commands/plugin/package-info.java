/**
 * What a plugin implements and is given. Start at {@link org.ispar.commands.plugin.Plugin}.
 *
 * <p>Only Ispar implements the interfaces here other than {@link org.ispar.commands.plugin.Plugin}
 * and {@link org.ispar.commands.plugin.PluginContext.CommandHandler}, and they may gain methods in
 * any release.
 */
package org.ispar.commands.plugin;
