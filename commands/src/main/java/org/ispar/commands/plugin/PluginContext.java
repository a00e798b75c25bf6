package org.ispar.commands.plugin;

import java.util.List;
import java.util.function.Consumer;
import org.ispar.client.Bot;

/** A plugin's way into one session. Any thread may use it. */
public interface PluginContext {
    /** What a plugin's command does. */
    @FunctionalInterface
    interface CommandHandler {
        /**
         * Runs on a virtual thread of its own. After a minute the user is told that it is still
         * running, and may type on. Throw {@link IllegalArgumentException} to show its message
         * alone.
         *
         * @param words what followed the command's name; quotes group words
         * @return the text to show, which is also the command's result in JSON
         */
        String run(List<String> words) throws Exception;
    }

    /** What a plugin's command does, where its result is more than text. */
    @FunctionalInterface
    interface ResultHandler {
        /** Runs as a {@link CommandHandler} does. */
        CommandResult run(List<String> words) throws Exception;
    }

    /** The session: its world, its events and its actions. Closing it is not the plugin's to do. */
    Bot bot();

    /**
     * Adds a command.
     *
     * @param usage its name, then its arguments, as {@code help} shows them: {@code "greet NAME"}
     * @throws IllegalArgumentException if the name is taken, or is not a word
     */
    void command(String usage, String summary, CommandHandler handler);

    /** As {@link #command}, for one that gives scripts a value of their own. */
    void commandWithResult(String usage, String summary, ResultHandler handler);

    /**
     * Runs a line as the console would, and blocks until it has ended. Nothing is shown. It may
     * call a plugin's command too.
     *
     * @throws org.ispar.client.ActionException if it fails; one that is mistyped is impossible
     * @throws org.ispar.client.ConnectionException if the connection ended first
     */
    CommandResult run(String line);

    /**
     * The same for a command's name and its words, none of which is split again. Use it for words
     * that others wrote.
     */
    CommandResult run(String name, List<String> words);

    /**
     * Adds a panel to the window; with no window, nothing happens. While it is shown, {@code
     * content} is asked a few times a second to list its rows anew.
     */
    void panel(String title, Consumer<Panel> content);

    /**
     * This plugin's settings for the character that is in the world now.
     *
     * @throws IllegalStateException if none is
     */
    Settings settings();

    /** Shows text to the user, and to nobody else. */
    void print(String text);
}
