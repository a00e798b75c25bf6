package org.ispar.cli.console;

import java.time.Instant;
import org.ispar.protocol.message.chat.Passwords;
import org.jline.reader.impl.history.DefaultHistory;

/** The prompt's history, which keeps no line that may hold a password. */
final class DiscreetHistory extends DefaultHistory {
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
