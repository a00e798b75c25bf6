package org.ispar.capture.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipException;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.ispar.capture.CaptureException;
import org.jspecify.annotations.Nullable;

/**
 * A 7z archive, read like a zip stream: damage is a {@link ZipException}, and after it every read
 * fails, since the files of an archive are usually packed as one.
 */
final class SevenZipEntries extends InputStream implements ArchiveEntries {
    /** The share of the heap that the unpacker's dictionary may take. */
    private static final int HEAP_DIVISOR = 2;

    private interface Step<T> {
        T take() throws IOException;
    }

    private final SeekableByteChannel channel;
    private final ReadMeter meter;
    private @Nullable SevenZFile archive;
    private boolean isInEntry;
    private long metered;
    private @Nullable IOException failure;

    /** Takes over the channel. The meter is told of the packed bytes. */
    SevenZipEntries(SeekableByteChannel channel, ReadMeter meter) {
        this.channel = channel;
        this.meter = meter;
    }

    /** A 7z has its index at its end, so one that comes as a stream goes to a temporary file. */
    static SevenZipEntries copiedFrom(InputStream in, ReadMeter meter) throws IOException {
        var copy =
                Files.newByteChannel(
                        Files.createTempFile("ispar", ".7z"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
        try {
            in.transferTo(Channels.newOutputStream(copy));
            // The copying has counted the bytes; the meter still has its say at each read.
            return new SevenZipEntries(copy.position(0), _ -> meter.count(0));
        } catch (IOException e) {
            copy.close();
            throw e;
        }
    }

    @Override
    public @Nullable String nextName() throws IOException {
        var entry = guarded(() -> Optional.ofNullable(archive().getNextEntry()));
        isInEntry = entry.isPresent();
        metered = 0;
        return entry.map(found -> Objects.requireNonNullElse(found.getName(), "unnamed"))
                .orElse(null);
    }

    @Override
    public int read() throws IOException {
        var one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!isInEntry) {
            return -1;
        }
        int count = guarded(() -> archive().read(into, offset, length));
        long packed = archive().getStatisticsForCurrentEntry().getCompressedCount();
        meter.count((int) (packed - metered));
        metered = packed;
        return count;
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            if (archive != null) {
                archive.close();
            }
        }
    }

    private SevenZFile archive() throws IOException {
        if (archive == null) {
            long limitKiB = Runtime.getRuntime().maxMemory() / HEAP_DIVISOR / 1024;
            archive =
                    SevenZFile.builder()
                            .setSeekableByteChannel(channel)
                            .setMaxMemoryLimitKiB(Math.clamp(limitKiB, 0, Integer.MAX_VALUE))
                            .get();
        }
        return archive;
    }

    private <T> T guarded(Step<T> step) throws IOException {
        if (failure == null) {
            try {
                return step.take();
            } catch (IOException
                    | RuntimeException e) { // The library throws both for a damaged index.
                failure = explained(e);
            }
        }
        throw failure;
    }

    private static IOException explained(Exception cause) {
        var explained =
                switch (cause) {
                    case PasswordRequiredException _ ->
                            new CaptureException(
                                    "it is a 7z archive with a password. Unpack it first.");
                    case MemoryLimitException _ ->
                            new CaptureException(
                                    "unpacking this 7z archive takes over half of the memory. Allow more with ISPAR_JAVA_OPTS=-Xmx4g, or unpack it first.");
                    case IOException _
                            when String.valueOf(cause.getMessage())
                                    .startsWith("Unsupported compression") ->
                            new CaptureException(
                                    "this 7z archive is packed by a method that Ispar lacks, such as PPMd. Unpack it first.");
                    case IOException _
                            when String.valueOf(cause.getMessage())
                                    .startsWith("nextHeaderOffset") ->
                            new ZipException(
                                    "7z: it is cut short, or is one part of a split archive");
                    default ->
                            new ZipException(
                                    "7z: "
                                            + Objects.requireNonNullElse(
                                                    cause.getMessage(),
                                                    "it is damaged or cut short"));
                };
        explained.initCause(cause);
        return explained;
    }
}
