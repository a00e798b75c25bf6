package org.ispar.capture.flight;

import org.ispar.capture.network.Direction;

/**
 * One kept message. Its time is in whole milliseconds, since finer digits would not compress.
 *
 * @param queue the transport's queue that it went by
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record KeptMessage(Direction direction, int queue, long nanos, byte[] message) {}
