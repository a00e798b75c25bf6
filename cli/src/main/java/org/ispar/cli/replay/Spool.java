package org.ispar.cli.replay;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.OutputLost;
import org.ispar.core.files.FileFailures;
import org.jspecify.annotations.Nullable;

/**
 * One file's output. It is held back until the files before it are done, and passes straight
 * through from then on.
 */
final class Spool extends OutputStream {
    /** More than this waits in a temporary file. */
    static final int MAX_BYTES_IN_MEMORY = 1 << 20;

    /** Asking whether the reader is still there costs a flush, so it is done only this often. */
    private static final int CHECK_EVERY_BYTES = 1 << 18;

    private final ByteArrayOutputStream memory = new ByteArrayOutputStream();
    private @Nullable SeekableByteChannel overflow;
    private @Nullable PrintStream out;
    private int unchecked;

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        if (out == null) {
            memory.write(bytes, offset, length);
            if (memory.size() > MAX_BYTES_IN_MEMORY) {
                spill();
            }
            return;
        }
        out.write(bytes, offset, length);
        unchecked += length;
        if (unchecked > CHECK_EVERY_BYTES) {
            flush();
        }
    }

    @Override
    public synchronized void flush() {
        unchecked = 0;
        if (out != null && out.checkError()) {
            throw new OutputLost();
        }
    }

    /** Prints what was held back, and passes the rest straight through. */
    synchronized void release(PrintStream target) {
        try (var held = overflow) {
            if (held != null) {
                Channels.newInputStream(held.position(0)).transferTo(target);
            }
            memory.writeTo(target);
        } catch (IOException e) {
            throw new Failure("can't read back a temporary file: " + FileFailures.reason(e), e);
        }
        out = target;
    }

    private void spill() {
        try {
            if (overflow == null) {
                overflow =
                        Files.newByteChannel(
                                Files.createTempFile("ispar-replay", null),
                                StandardOpenOption.READ,
                                StandardOpenOption.WRITE,
                                StandardOpenOption.DELETE_ON_CLOSE);
            }
            memory.writeTo(Channels.newOutputStream(overflow));
            memory.reset();
        } catch (IOException e) {
            throw new Failure(
                    "can't write a temporary file ("
                            + FileFailures.reason(e)
                            + "). Free some space, or pass --jobs 1.",
                    e);
        }
    }
}
