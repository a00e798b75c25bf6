package org.ispar.capture.file;

import org.jspecify.annotations.Nullable;

/**
 * One capture that is ready to be read.
 *
 * @param entry its name inside an archive, if it is in one
 */
public record Capture(
        @Nullable String entry, FrameReader frames, CaptureWarnings warnings, CaptureClock clock) {}
