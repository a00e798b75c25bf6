package org.ispar.world.runtime.ports;

import java.io.Serial;
import java.util.List;

/** One or more ports failed in one piece of work, which went on without them. */
public final class PortFailure extends RuntimeException {
    @Serial private static final long serialVersionUID = 1;

    /** The first failure is the cause, and the others are suppressed. */
    public PortFailure(String work, List<RuntimeException> failures) {
        super("could not " + work + ": " + failures.getFirst(), failures.getFirst());
        failures.stream().skip(1).forEach(this::addSuppressed);
    }
}
