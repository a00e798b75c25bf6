package org.ispar.capture.replay;

import java.util.ArrayList;
import java.util.List;
import org.ispar.protocol.message.Decoded;

/**
 * The messages of a session that were not wholly understood: all are counted, and the first are
 * kept for inspection.
 */
public final class DecodeProblems {
    /** Enough to show what is wrong; {@code replay --messages} shows every one. */
    static final int MAX_KEPT = 32;

    static final int MAX_KEPT_BYTES = 1 << 16;

    /** One such message, and the frame that made it whole. */
    public record Problem(long frame, Decoded<?> message) {}

    private final List<Problem> kept = new ArrayList<>();
    private int keptBytes;
    private long unknown;
    private long malformed;
    private long overlong;

    void note(Decoded<?> message, int length, long frame) {
        switch (message) {
            case Decoded.Known<?> known -> {
                if (known.unreadBytes() == 0) {
                    return;
                }
                overlong++;
            }
            case Decoded.Unknown<?> _ -> unknown++;
            case Decoded.Malformed<?> _ -> malformed++;
        }
        if (kept.size() < MAX_KEPT && length <= MAX_KEPT_BYTES - keptBytes) {
            kept.add(new Problem(frame, message));
            keptBytes += length;
        }
    }

    public long unknown() {
        return unknown;
    }

    public long malformed() {
        return malformed;
    }

    /** Messages that were applied, but had bytes after their last field. */
    public long overlong() {
        return overlong;
    }

    public List<Problem> kept() {
        return List.copyOf(kept);
    }
}
