package org.ispar.world.runtime.content;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ispar.dat.container.DatException;
import org.jspecify.annotations.Nullable;

/** Tells once of each record that is missing or damaged. Safe on any thread. */
final class ContentWarnings {
    /** Wrong DATs lack thousands of records, and nobody reads that many warnings. */
    static final int MAX_WARNINGS = 256;

    private final Set<String> given = ConcurrentHashMap.newKeySet();
    private final Consumer<String> sink;

    ContentWarnings(Consumer<String> sink) {
        this.sink = sink;
    }

    /** A record that should be there; null, with a warning, if it can't be had. */
    <T> @Nullable T expect(String what, Supplier<@Nullable T> lookUp) {
        try {
            var found = lookUp.get();
            if (found == null) {
                missing(what);
            }
            return found;
        } catch (DatException damage) {
            warn(damage.getMessage() + " A placeholder stands in for it.");
            return null;
        }
    }

    /** A record that need not be there; only damage is worth a warning. */
    <T> @Nullable T allow(Supplier<@Nullable T> lookUp) {
        try {
            return lookUp.get();
        } catch (DatException damage) {
            warn(damage.getMessage() + " A placeholder stands in for it.");
            return null;
        }
    }

    void missing(String what) {
        warn(
                "the DAT files have no "
                        + what
                        + ", so a placeholder stands in for it. Are they this server's?");
    }

    private void warn(String text) {
        if (given.size() < MAX_WARNINGS && given.add(text)) {
            sink.accept(text);
        }
    }
}
