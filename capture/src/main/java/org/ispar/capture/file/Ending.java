package org.ispar.capture.file;

/** The ways in which a capture ends. Each returns false, which is a reader's "no more frames". */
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

    boolean cut(long frames) {
        warnings.add("the file is cut short " + place(frames));
        return clean();
    }

    boolean damaged(long frames, String cause) {
        warnings.add(
                "the file is damaged " + place(frames) + " (" + cause + "); the rest is not read");
        return clean();
    }

    private static String place(long frames) {
        return frames == 0 ? "before its first frame" : "after frame " + frames;
    }
}
