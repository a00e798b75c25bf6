package org.ispar.practice.saved;

/** Saved characters can't be used. */
public final class SaveException extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean isNewer;

    SaveException(String cause, boolean isNewer) {
        super(cause);
        this.isNewer = isNewer;
    }

    /** Whether a later Ispar wrote them, so that nothing is wrong with them. */
    public boolean isNewer() {
        return isNewer;
    }
}
