package org.ispar.capture.replay;

import org.ispar.capture.network.Direction;
import org.ispar.protocol.message.Decoded;

/** Is told how a replay goes, on the thread that steps it. */
public interface ReplayObserver {
    /** A session has started, and no message is applied yet: the moment to listen to its world. */
    default void onStart(SessionReplay session) {}

    /** A message has been applied. The frame and its time are those that made it whole. */
    default void onMessage(
            SessionReplay session,
            Direction direction,
            Decoded<?> message,
            long frame,
            long nanos) {}

    /** A session has ended, and the replay keeps nothing of it. */
    default void onEnd(SessionReplay session) {}
}
