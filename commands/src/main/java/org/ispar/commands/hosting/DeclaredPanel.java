package org.ispar.commands.hosting;

import java.util.function.Consumer;
import org.ispar.commands.plugin.Panel;

/**
 * A panel that a plugin has asked for. Its content is the plugin's code: never run it on the render
 * thread.
 */
public record DeclaredPanel(String plugin, String title, Consumer<Panel> content) {}
