package org.ispar.cli.console;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import org.ispar.commands.settings.FolderLock;
import org.ispar.protocol.message.chat.Passwords;
import org.jline.reader.impl.history.DefaultHistory;

/**
 * The prompt's history, which several consoles share. It keeps no line that may hold a password.
 */
final class PromptHistory extends DefaultHistory {
    private final Path file;

    PromptHistory(Path file) {
        this.file = file;
    }

    /**
     * JLine shortens the file by replacing it, which would lose what another console just added.
     */
    @Override
    public void save() throws IOException {
        FolderLock.whileHeld(file, super::save);
    }

    @Override
    public void add(Instant time, String line) {
        if (!mayHoldPassword(line.strip())) {
            super.add(time, line);
        }
    }

    /** A server may have commands of its own that take one, so none of its commands is kept. */
    private static boolean mayHoldPassword(String line) {
        return line.startsWith("@")
                || line.startsWith("/@")
                || !Passwords.hiddenIn(line).equals(line);
    }
}
