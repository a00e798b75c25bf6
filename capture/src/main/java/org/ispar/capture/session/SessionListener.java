package org.ispar.capture.session;

import org.ispar.capture.network.Direction;

/** Takes the messages of one session. Times count from the capture's first frame. */
public interface SessionListener {
    /**
     * One message, whose bytes are only lent, with the frame that made it whole and that frame's
     * time.
     */
    void onMessage(
            Direction direction, byte[] bytes, int offset, int length, long frame, long nanos);

    /** Time has passed, and no earlier message is being held back. */
    void onTime(long nanos);

    /** Nothing follows. */
    void onEnd();
}
