package org.ispar.window.app;

import java.lang.System.Logger.Level;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Keeps a fault of ours from closing the window, which would log the character off in mid-fight.
 * Each is told once. For the render thread.
 */
final class FaultBarrier {
    /** Past so many different faults, more would tell nobody anything. */
    private static final int MAX_TOLD = 32;

    private final Set<String> told = new HashSet<>();
    private final Consumer<String> notices;

    FaultBarrier(Consumer<String> notices) {
        this.notices = notices;
    }

    /** Whether the work ended well. */
    boolean contain(String what, Runnable work) {
        try {
            work.run();
            return true;
        } catch (RuntimeException e) {
            if (told.size() < MAX_TOLD && told.add(what + e.getClass())) {
                var text =
                        "Internal error in "
                                + what
                                + ": "
                                + e
                                + ". Please report it, with the output of --verbose.";
                System.getLogger(FaultBarrier.class.getName()).log(Level.WARNING, text, e);
                notices.accept(text);
            }
            return false;
        }
    }
}
