package org.ispar.cli.replay;

import java.io.OutputStream;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.ReplayObserver;
import org.jspecify.annotations.Nullable;

/**
 * What is printed about one capture. It writes as the replay goes, and keeps nothing of a session
 * that has ended.
 */
interface Report extends ReplayObserver {
    /** Starts a report for each capture; called on several threads at once. */
    interface Factory {
        Report start(Source source, OutputStream out);
    }

    /**
     * Every session has ended: writes the rest, and flushes.
     *
     * @param error why the capture could not be read to its end, if it couldn't
     */
    void finish(CaptureReplay replay, @Nullable String error);
}
