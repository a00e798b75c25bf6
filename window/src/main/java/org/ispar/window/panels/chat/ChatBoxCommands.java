package org.ispar.window.panels.chat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import org.ispar.client.Bot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.commands.text.TypedPaths;

/** The commands that only the chat box has. */
public final class ChatBoxCommands {
    private final ChatLog log;
    private final Path folder;
    private final Executor disk;

    /** A file that is named without a folder goes in this one. */
    public ChatBoxCommands(ChatLog log, Path folder, Executor disk) {
        this.log = log;
        this.folder = folder;
        this.disk = disk;
    }

    public Topic topic() {
        return new Topic(
                "The chat box",
                new Command(
                                "log [FILE]",
                                "Add all chat from now on to a file. Alone, it stops that, or starts one named after the character.",
                                this::log)
                        .retail(),
                new Command("clear", "Empty the chat box.", (_, words) -> clear(words)).retail());
    }

    private Reply log(Bot bot, Words words) {
        var current = log.file();
        if (words.isEmpty() && current.isPresent()) {
            log.setFile(null);
            return Reply.saying("Chat is no longer added to " + current.get().path() + ".");
        }
        var name =
                words.isEmpty()
                        ? SettingsFile.fileName(bot.world().player().name())
                                .replace('+', ' ')
                                .strip()
                        : TypedPaths.expanded(words.name());
        try {
            // Other players write this text, so it must never land in a script or a setting.
            var path =
                    folder.resolve(name.matches("(?i).*\\.(txt|log)") ? name : name + ".txt")
                            .toAbsolutePath();
            Files.createDirectories(folder);
            log.setFile(new ChatFile(path, disk, this::fail));
            return Reply.saying("Chat is added to " + path + ". Type /log to stop.");
        } catch (IOException | InvalidPathException e) {
            throw new CommandException(
                    "Chat can't be logged to "
                            + name
                            + ". Name a file in a folder that exists and can be written.");
        }
    }

    private void fail(IOException cause) {
        log.setFile(null);
        log.complain("Chat is no longer logged, since its file can't be written (" + cause + ").");
    }

    /** Retail has several chat windows, and {@code clear all} for them all. */
    private Reply clear(Words words) {
        if (!words.isEmpty() && !words.text().equalsIgnoreCase("all")) {
            throw words.misused();
        }
        log.clear();
        return Reply.silent(json -> json.writeString("Cleared."));
    }
}
