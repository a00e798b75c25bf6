package org.ispar.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Takes over Ispar's log, and fails on closing if an exception was caught and logged there. */
final class LoggedFaults extends Handler implements AutoCloseable {
    private final Logger logger = Logger.getLogger("org.ispar");
    private final List<LogRecord> logged = new ArrayList<>();

    LoggedFaults() {
        logger.setUseParentHandlers(false);
        logger.addHandler(this);
    }

    @Override
    public void publish(LogRecord entry) {
        if (entry.getThrown() != null) {
            logged.add(entry);
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        logger.removeHandler(this);
        if (!logged.isEmpty()) {
            throw new AssertionError(logged.getFirst().getMessage(), logged.getFirst().getThrown());
        }
    }
}
