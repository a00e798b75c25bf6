package org.ispar.client.action;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.ConnectionException;
import org.ispar.core.terms.WeenieError;

/** Makes and tells apart the ways in which an action fails. */
public final class Failures {
    private Failures() {}

    public static ActionException impossible(String why) {
        return new ActionException(Reason.IMPOSSIBLE, why);
    }

    public static ActionException refused(String why) {
        return new ActionException(Reason.REFUSED, why);
    }

    public static ActionException cancelled(String why) {
        return new ActionException(Reason.CANCELLED, why);
    }

    public static ActionException timedOut(String why) {
        return new ActionException(Reason.TIMED_OUT, why);
    }

    /** Nobody may be waiting for the action, and a fault in our code must not go unseen. */
    static void logIfOurs(Throwable failure) {
        var cause = Task.causeOf(failure);
        if (!(cause instanceof ActionException
                || cause instanceof ConnectionException
                || cause instanceof IllegalArgumentException)) {
            System.getLogger(Failures.class.getName())
                    .log(System.Logger.Level.ERROR, "an action failed unexpectedly", cause);
        }
    }

    static ActionException unanswered(String what, Duration timeout) {
        return timedOut("The server did not answer " + what + " in " + timeout.toSeconds() + " s.");
    }

    /** The action's failure inside a future's wrapper; empty for any other exception. */
    public static Optional<ActionException> in(Throwable failure) {
        return Task.causeOf(failure) instanceof ActionException own
                ? Optional.of(own)
                : Optional.empty();
    }

    public static boolean is(Throwable failure, Reason... anyOf) {
        return in(failure).filter(own -> List.of(anyOf).contains(own.reason())).isPresent();
    }

    public static boolean hasCode(Throwable failure, WeenieError error) {
        return in(failure).flatMap(ActionException::error).filter(error::equals).isPresent();
    }

    /** Whether a step was refused or impossible, so that another may be tried in its place. */
    public static boolean isDenial(Throwable failure) {
        return is(failure, Reason.REFUSED, Reason.IMPOSSIBLE);
    }
}
