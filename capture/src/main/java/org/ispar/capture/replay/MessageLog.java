package org.ispar.capture.replay;

import java.nio.ByteBuffer;
import org.ispar.capture.network.Direction;
import org.ispar.capture.session.SessionListener;

/**
 * Messages and times that wait for their sessions. They are in one array, so the garbage collector
 * has nothing to trace. One thread fills it; then any number may play it.
 */
final class MessageLog {
    private static final int NANOS = 0;
    private static final int FRAME = NANOS + Long.BYTES;
    private static final int LENGTH = FRAME + Long.BYTES;
    private static final int IS_FROM_SERVER = LENGTH + Integer.BYTES;
    private static final int BYTES = IS_FROM_SERVER + 1;

    /** The length of an entry that is only a time. */
    private static final int NO_MESSAGE = -1;

    private final ByteBuffer entries;

    /** With room for a message of so many bytes. */
    MessageLog(int bytes) {
        entries = ByteBuffer.allocate(BYTES + bytes);
    }

    /** Empties it, once nobody plays it any more. */
    void clear() {
        entries.clear();
    }

    boolean hasRoomFor(int messageBytes) {
        return entries.remaining() >= BYTES + messageBytes;
    }

    /** Gives the entry, for {@link #play}. */
    int addMessage(
            Direction direction, byte[] bytes, int offset, int length, long frame, long nanos) {
        int entry = add(nanos, frame, length, direction == Direction.FROM_SERVER);
        entries.put(bytes, offset, length);
        return entry;
    }

    /** Gives the entry, for {@link #play}. */
    int addTime(long nanos) {
        return add(nanos, 0, NO_MESSAGE, false);
    }

    void play(int entry, SessionListener listener) {
        long nanos = entries.getLong(entry + NANOS);
        int length = entries.getInt(entry + LENGTH);
        if (length == NO_MESSAGE) {
            listener.onTime(nanos);
            return;
        }
        listener.onMessage(
                entries.get(entry + IS_FROM_SERVER) == 0
                        ? Direction.FROM_CLIENT
                        : Direction.FROM_SERVER,
                entries.array(),
                entry + BYTES,
                length,
                entries.getLong(entry + FRAME),
                nanos);
    }

    private int add(long nanos, long frame, int length, boolean isFromServer) {
        int entry = entries.position();
        entries.putLong(nanos).putLong(frame).putInt(length).put((byte) (isFromServer ? 1 : 0));
        return entry;
    }
}
