package org.ispar.commands.plugin;

/**
 * Adds commands, listeners and panels to a session, the same under window, console and {@code ispar
 * run}. It is one source file in the plugin folder, or a jar there that names its class in {@code
 * META-INF/services}. Each session makes its own instance, with the constructor that takes nothing.
 *
 * <p>A plugin's code never runs on a thread that the session needs: it may block, and what it
 * throws is reported to the user.
 */
@FunctionalInterface
public interface Plugin {
    /**
     * Called once, when the session has logged in. The session waits up to 5 seconds for it, then
     * goes on.
     */
    void start(PluginContext context) throws Exception;

    /** Called once, before the session logs off for the last time, and given as long. */
    default void stop() throws Exception {}
}
