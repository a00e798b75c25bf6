package org.ispar.cli.replay;

import java.io.OutputStream;
import org.ispar.capture.file.CaptureClock;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.ReplayObserver;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.capture.session.SessionListener;
import org.ispar.capture.session.TrackedSession;
import org.jspecify.annotations.Nullable;

/**
 * What is printed about one capture. It writes as the replay goes, and keeps nothing of a session
 * that has ended.
 */
public sealed interface ReplayReport {
    /** Follows every message, so its sessions are replayed in step, on one thread. */
    non-sealed interface ByMessage extends ReplayReport, ReplayObserver {}

    /** Needs only each session's end, so its sessions are replayed on many threads. */
    non-sealed interface BySession<R> extends ReplayReport {
        /** Called on several threads at once. */
        R describe(SessionReplay ended);

        /** Called in the order in which the sessions ended. */
        void print(R description);
    }

    /** Reads the messages itself, so no world is kept for it. */
    non-sealed interface WithoutWorlds extends ReplayReport {
        SessionListener listenerFor(TrackedSession session);
    }

    /** Starts a report for each capture; called on several threads at once. */
    interface Factory {
        ReplayReport start(CaptureLocation source, OutputStream out, CaptureClock clock);
    }

    /**
     * Every session has ended: writes the rest, and flushes.
     *
     * @param error why the capture could not be read to its end, if it couldn't
     */
    void finish(CaptureReplay replay, @Nullable String error);
}
