package org.ispar.capture.file;

import java.io.IOException;

/** Is told as a file's own bytes are read. It stops the reading by throwing. */
public interface ReadMeter {
    /** Told nothing. */
    ReadMeter NONE = _ -> {};

    void count(int bytes) throws IOException;
}
