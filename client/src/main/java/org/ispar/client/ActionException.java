package org.ispar.client;

import java.util.Optional;
import org.ispar.core.terms.WeenieError;
import org.jspecify.annotations.Nullable;

/**
 * An action ended without its result. The message says why, in the server's words where it gave
 * any.
 */
public final class ActionException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** How it ended. More may be added. */
    public enum Reason {
        /** The server said no, or tried and failed, as with a resisted spell or a spoiled craft. */
        REFUSED,
        /**
         * It can't be done as things stand, though the server did not say no. That may turn out
         * part-way, as when a path is blocked or a kill leaves no corpse, so some of it may have
         * been done.
         */
        IMPOSSIBLE,
        /** The server did not answer in time. It may still do what was asked. */
        TIMED_OUT,
        /** It was cancelled, or the thread that waited for it was interrupted. */
        CANCELLED
    }

    /** How it ended. */
    private final Reason reason;

    private final transient @Nullable WeenieError error;

    /** Makes one; bots have no need to, except in their tests. */
    public ActionException(Reason reason, String message) {
        super(message);
        this.reason = reason;
        this.error = null;
    }

    /** A refusal that came with a code. */
    public ActionException(WeenieError error, String message) {
        super(message);
        this.reason = Reason.REFUSED;
        this.error = error;
    }

    /** How it ended. */
    public Reason reason() {
        return reason;
    }

    /** The server's code for a refusal, if it gave one. */
    public Optional<WeenieError> error() {
        return Optional.ofNullable(error);
    }
}
