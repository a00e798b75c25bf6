package org.ispar.cli.io;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Optional;
import org.ispar.core.files.FileFailures;
import org.jspecify.annotations.Nullable;

/** Remembers why writing failed, which a {@code PrintStream} doesn't tell. */
final class WatchedOutput extends FilterOutputStream {
    private volatile @Nullable IOException failure;

    private volatile boolean isWorkLost;

    WatchedOutput(OutputStream out) {
        super(out);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    void workIsLost() {
        isWorkLost = true;
    }

    /** Empty too if a reader such as {@code head} has had enough; only the wording tells that. */
    Optional<String> problem() {
        return Optional.ofNullable(failure)
                .map(FileFailures::reason)
                .filter(reason -> isWorkLost || !reason.toLowerCase(Locale.ROOT).contains("pipe"));
    }
}
