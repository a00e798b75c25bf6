package org.ispar.capture.file;

import java.util.ArrayList;
import java.util.List;

/** What was wrong with one capture, though not wrong enough to refuse it. */
public final class CaptureWarnings {
    /** A capture has a handful; the rest of a flood is only counted. */
    static final int MAX_KEPT = 100;

    private final List<String> kept = new ArrayList<>();
    private long omitted;

    /** Notes a warning, unless the same words were noted before. */
    public void add(String warning) {
        if (kept.contains(warning)) {
            return;
        }
        if (kept.size() < MAX_KEPT) {
            kept.add(warning);
        } else {
            omitted++;
        }
    }

    /** The warnings so far, oldest first. */
    public List<String> toList() {
        var all = new ArrayList<>(kept);
        if (omitted > 0) {
            all.add("and " + omitted + " more warnings");
        }
        return List.copyOf(all);
    }
}
