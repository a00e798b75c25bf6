package org.ispar.capture.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A zip stream that keeps failing after its first error. The JDK's reads on from a broken state,
 * and then throws unchecked exceptions.
 */
final class ZipEntries extends ZipInputStream implements ArchiveEntries {
    /** What a zip's names are in, unless it says that they are UTF-8. */
    private static final Charset NAMES = Charset.forName("IBM437");

    private @Nullable IOException failure;

    ZipEntries(InputStream in) {
        super(in, NAMES);
    }

    @Override
    public @Nullable String nextName() throws IOException {
        try {
            var entry = getNextEntry();
            return entry == null ? null : entry.getName();
        } catch (IllegalArgumentException e) {
            throw (ZipException) new ZipException("an entry's header is malformed").initCause(e);
        }
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (failure != null) {
            throw failure;
        }
        try {
            return super.read(into, offset, length);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }
}
