package org.ispar.cli.replay;

import java.io.IOException;
import java.nio.file.Path;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.file.ReadMeter;

/**
 * One file to replay.
 *
 * @param name as the user would write it
 * @param size in bytes, or 0 if that isn't known
 * @param optional whether it is only an archive that a search came upon, and need hold no capture
 */
record Input(String name, long size, boolean optional, Opener opener) {
    interface Opener {
        CaptureFile open(ReadMeter meter) throws IOException;
    }

    static Input of(String name, Path file, long size, boolean optional) {
        return new Input(name, size, optional, meter -> new CaptureFile(file, meter));
    }

    /** One that reports its trouble when its turn comes. */
    static Input unreadable(String name, IOException cause) {
        return new Input(
                name,
                0,
                false,
                _ -> {
                    throw cause;
                });
    }
}
