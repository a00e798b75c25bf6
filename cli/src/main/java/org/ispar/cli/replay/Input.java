package org.ispar.cli.replay;

import java.io.IOException;
import java.io.InputStream;

/**
 * One file to replay.
 *
 * @param name as the user would write it
 * @param size in bytes, or 0 if that isn't known
 * @param optional whether it is only an archive that a search came upon, and need hold no capture
 */
record Input(String name, long size, boolean optional, Opener opener) {
    interface Opener {
        InputStream open() throws IOException;
    }

    /** One that reports its trouble when its turn comes. */
    static Input unreadable(String name, IOException cause) {
        return new Input(
                name,
                0,
                false,
                () -> {
                    throw cause;
                });
    }
}
