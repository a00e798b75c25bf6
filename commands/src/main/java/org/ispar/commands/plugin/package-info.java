/** What a plugin implements and is given. Start at {@link org.ispar.commands.plugin.Plugin}. */
package org.ispar.commands.plugin;
