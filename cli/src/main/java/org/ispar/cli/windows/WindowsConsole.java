package org.ispar.cli.windows;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * A console takes bytes to be in its code page, which is seldom UTF-8, so it is given characters.
 * Changing the code page instead would outlast a process that is killed.
 */
public final class WindowsConsole {
    private static final int OUTPUT_HANDLE = -11;
    private static final int ERROR_HANDLE = -12;

    private final WindowsCall getHandle =
            new WindowsCall("kernel32", "GetStdHandle", ADDRESS, JAVA_INT);
    private final WindowsCall getMode =
            new WindowsCall("kernel32", "GetConsoleMode", JAVA_INT, ADDRESS, ADDRESS);
    private final WindowsCall write =
            new WindowsCall(
                    "kernel32",
                    "WriteConsoleW",
                    JAVA_INT,
                    ADDRESS,
                    ADDRESS,
                    JAVA_INT,
                    ADDRESS,
                    ADDRESS);

    /** Standard output, for UTF-8. A file or a pipe gets the bytes as they are. */
    public OutputStream out() {
        return open(OUTPUT_HANDLE, FileDescriptor.out);
    }

    /** The same for standard error. */
    public OutputStream err() {
        return open(ERROR_HANDLE, FileDescriptor.err);
    }

    private OutputStream open(int which, FileDescriptor descriptor) {
        var handle = getHandle.call(which);
        try (var arena = Arena.ofConfined()) {
            boolean isConsole = (int) getMode.call(handle, arena.allocate(JAVA_INT)) != 0;
            return isConsole
                    ? new DecodingOutput(text -> show(handle, text))
                    : new FileOutputStream(descriptor);
        }
    }

    private void show(Object handle, String text) throws IOException {
        try (var arena = Arena.ofConfined()) {
            var left = arena.allocateFrom(JAVA_CHAR, text.toCharArray());
            var written = arena.allocate(JAVA_INT);
            while (left.byteSize() > 0) {
                int count = (int) (left.byteSize() / Character.BYTES);
                if ((int) write.call(handle, left, count, written, MemorySegment.NULL) == 0) {
                    throw new IOException("the console is closed");
                }
                left = left.asSlice((long) written.get(JAVA_INT, 0) * Character.BYTES);
            }
        }
    }
}
