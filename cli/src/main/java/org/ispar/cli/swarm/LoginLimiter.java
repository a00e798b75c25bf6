package org.ispar.cli.swarm;

import java.util.Optional;
import java.util.Set;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.jspecify.annotations.Nullable;

/** Decides when more logins would only fail too. For one thread at a time. */
final class LoginLimiter {
    /** Failures that every further login would meet too. */
    private static final Set<Reason> PERMANENT_FAILURES =
            Set.of(Reason.UNKNOWN_HOST, Reason.WRONG_DATS, Reason.LOCAL_FAILURE);

    /** So many failures of any cause, with nobody in, show that the rest would fail too. */
    private static final int MOST_FAILURES_AT_FIRST = 3;

    private boolean anybodyGotIn;
    private int failures;
    private @Nullable String stopReason;

    void loggedIn() {
        anybodyGotIn = true;
    }

    void loginFailed(ConnectionException failure) {
        if (failure.reason() == Reason.SERVER_FULL) {
            stopReason =
                    "the server is full. On ACE, raise MaximumAllowedSessions and MaximumAllowedSessionsPerIPAddress in Config.js.";
        } else if (PERMANENT_FAILURES.contains(failure.reason())
                || (failure.reason() == Reason.NO_ANSWER && !anybodyGotIn)) {
            stopReason = failure.getMessage();
        } else {
            failed(String.valueOf(failure.getMessage()));
        }
    }

    void failed(String description) {
        if (stopReason == null && !anybodyGotIn && ++failures == MOST_FAILURES_AT_FIRST) {
            stopReason = "the first " + failures + " tries failed. The last: " + description;
        }
    }

    /** Why no more bots should try to log in. */
    Optional<String> stopReason() {
        return Optional.ofNullable(stopReason);
    }
}
