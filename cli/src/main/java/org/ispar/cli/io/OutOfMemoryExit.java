package org.ispar.cli.io;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * Ends the process when a thread dies for lack of memory. Such a thread can't even report its
 * failure, so the others would wait for it for ever.
 */
public final class OutOfMemoryExit implements Thread.UncaughtExceptionHandler {
    // All of these are made ahead, since nothing can be allocated when they are needed.
    private final byte[] message =
            ("ispar: out of memory. Allow more, for example with "
                            + Host.MORE_MEMORY
                            + "."
                            + System.lineSeparator())
                    .getBytes(StandardCharsets.UTF_8);
    private final FileOutputStream err = new FileOutputStream(FileDescriptor.err);
    private final Runtime runtime = Runtime.getRuntime();
    private final Class<OutOfMemoryError> fatal = OutOfMemoryError.class;

    private final LogFile log;

    private OutOfMemoryExit(LogFile log) {
        this.log = log;
    }

    public static void install(LogFile log) {
        // Makes the JVM load the classes that halting uses.
        new OnInterrupt(() -> {}).close();
        Thread.setDefaultUncaughtExceptionHandler(new OutOfMemoryExit(log));
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable failure) {
        if (!fatal.isInstance(failure)) {
            System.err.println(
                    "Exception in thread \""
                            + thread.getName()
                            + "\" "
                            + OneLineLogging.traceOf(failure));
            log.add("the thread " + thread.getName() + " died", failure);
            return;
        }
        try {
            err.write(message);
        } catch (IOException _) {
            // The exit code still tells.
        } finally {
            runtime.halt(1);
        }
    }
}
