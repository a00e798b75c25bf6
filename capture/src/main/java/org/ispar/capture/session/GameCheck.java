package org.ispar.capture.session;

import org.ispar.capture.network.Direction;
import org.ispar.core.wire.LittleEndian;

/**
 * Passes a session's messages on, and notices if they are those of Asheron's Call 2, which has the
 * same transport.
 */
final class GameCheck implements SessionListener {
    /** The high half of its opcodes. This game's is 0. */
    private static final int SECOND_GAME = 1;

    private final SessionListener next;
    private long messages;
    private long ofSecondGame;

    GameCheck(SessionListener next) {
        this.next = next;
    }

    boolean isAsheronsCall2() {
        return 2 * ofSecondGame > messages;
    }

    @Override
    public void onMessage(
            Direction direction, byte[] bytes, int offset, int length, long frame, long nanos) {
        messages++;
        if (length >= Integer.BYTES
                && LittleEndian.getU16(bytes, offset + Short.BYTES) == SECOND_GAME) {
            ofSecondGame++;
        }
        next.onMessage(direction, bytes, offset, length, frame, nanos);
    }

    @Override
    public void onTime(long nanos) {
        next.onTime(nanos);
    }

    @Override
    public void onEnd() {
        next.onEnd();
    }
}
