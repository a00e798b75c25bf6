package org.ispar.capture.file;

import java.io.IOException;

/** The frames of one capture, in the file's order. */
public interface FrameReader {
    /**
     * Reads the next whole frame. False at the end, which may be a cut or damage that was warned
     * of.
     */
    boolean next(CapturedFrame frame) throws IOException;
}
