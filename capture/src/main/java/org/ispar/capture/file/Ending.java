package org.ispar.capture.file;

import org.ispar.capture.CaptureException;

/**
 * The ways in which a capture ends. Each returns false, which is a reader's "no more frames"; but a
 * file that breaks off before its first frame has given nothing, and is refused.
 */
final class Ending {
    private final CaptureWarnings warnings;
    private boolean reached;

    Ending(CaptureWarnings warnings) {
        this.warnings = warnings;
    }

    boolean isReached() {
        return reached;
    }

    boolean clean() {
        reached = true;
        return false;
    }

    boolean cut(long frames) throws CaptureException {
        requireAFrame(frames, "is cut short before its first");
        warnings.add("the file is cut short after frame " + frames);
        return clean();
    }

    boolean damaged(long frames, String cause) throws CaptureException {
        requireAFrame(frames, "only begins like a capture, or is damaged (" + cause + ")");
        warnings.add(
                "the file is damaged after frame "
                        + frames
                        + " ("
                        + cause
                        + "); the rest is not read");
        return clean();
    }

    private void requireAFrame(long frames, String fault) throws CaptureException {
        if (frames == 0) {
            reached = true;
            throw new CaptureException(
                    "no frame can be read: it " + fault + ". Copy or download it again.");
        }
    }
}
