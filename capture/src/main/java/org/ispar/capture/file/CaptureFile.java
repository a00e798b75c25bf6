package org.ispar.capture.file;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.ispar.capture.CaptureException;
import org.jspecify.annotations.Nullable;

/**
 * The captures in one file or stream: itself, what its gzip holds, or each one in its zip or 7z. It
 * is read once, forwards.
 */
public final class CaptureFile implements Closeable {
    /**
     * A gzip in a zip in a zip is as deep as people pack; an archive that holds itself goes on for
     * ever.
     */
    static final int MAX_LAYERS = 4;

    private static final int INFLATER_BUFFER = 1 << 16;

    private final InputStream file;
    private final @Nullable Path path;
    private final ExpansionGuard guard;
    private final Deque<Layer> layers = new ArrayDeque<>();
    private final CaptureWarnings warnings = new CaptureWarnings();
    private boolean started;
    private boolean found;
    private @Nullable IOException damage;
    private String refusal =
            "it is not a capture: Ispar reads pcap and pcapng, plain or in gzip, zip or 7z.";

    private record Layer(InputStream stream, @Nullable String entry) {}

    /** Takes over a stream, and closes it when closed. */
    public CaptureFile(InputStream file) {
        this(file, ReadMeter.NONE);
    }

    /** Takes over a stream, and tells a meter what it reads. */
    public CaptureFile(InputStream file, ReadMeter meter) {
        this(file, null, meter);
    }

    /** Opens a file. Unlike a stream, it is not copied if it is a 7z. */
    public CaptureFile(Path path, ReadMeter meter) throws IOException {
        this(Files.newInputStream(path), Files.isRegularFile(path) ? path : null, meter);
    }

    private CaptureFile(InputStream file, @Nullable Path path, ReadMeter meter) {
        this.file = file;
        this.path = path;
        this.guard = new ExpansionGuard(meter);
    }

    /**
     * The next capture, which ends the reading of the one before; null after the last.
     *
     * @throws CaptureException if the stream holds none at all; with a cause, if it could not be
     *     unpacked
     */
    public @Nullable Capture next() throws IOException {
        Capture capture = null;
        try {
            if (!started) {
                started = true;
                capture = enter(guard.stored(file), null);
            }
            while (capture == null && !layers.isEmpty()) {
                capture = nextInInnermostLayer();
            }
        } catch (EOFException e) {
            damage = e;
            abandon("the compressed data is cut short");
        } catch (ZipException e) {
            damage = e;
            abandon("the compressed data can't be unpacked (" + e.getMessage() + ")");
        }
        found |= capture != null;
        if (!found) {
            var refused = new CaptureException(refusal);
            refused.initCause(damage);
            throw refused;
        }
        return capture;
    }

    /** The capture with this name in the archive, or with none given, the first. */
    public Capture find(@Nullable String entry) throws IOException {
        for (var capture = next(); capture != null; capture = next()) {
            if (entry == null || entry.equals(capture.entry())) {
                return capture;
            }
        }
        throw new CaptureException("it holds no capture named " + entry + ".");
    }

    /** What was wrong with an archive itself, outside its captures. */
    public List<String> warnings() {
        return warnings.toList();
    }

    @Override
    public void close() throws IOException {
        try (file) {
            closeLayers();
        }
    }

    private void abandon(String cause) throws IOException {
        closeLayers();
        refusal = cause + ". Copy it again, or unpack it with another tool.";
        warnings.add(cause + "; any later captures in the archive are not read");
    }

    private void closeLayers() throws IOException {
        while (!layers.isEmpty()) {
            layers.pop().stream().close();
        }
    }

    private @Nullable Capture nextInInnermostLayer() throws IOException {
        var layer = layers.getFirst();
        if (layer.stream() instanceof ArchiveEntries archive) {
            // The archive would skip the rest of an entry by itself, but {@link ExpansionGuard}
            // would
            // not count those bytes.
            guard.unpacked(layer.stream()).transferTo(OutputStream.nullOutputStream());
            var name = archive.nextName();
            if (name != null) {
                return enterEntry(
                        layer.stream(), layer.entry() == null ? name : layer.entry() + "/" + name);
            }
        }
        layers.pop().stream().close();
        return null;
    }

    /** A damaged file inside a sound archive is skipped, and the others are still read. */
    private @Nullable Capture enterEntry(InputStream archive, String name) throws IOException {
        try {
            return enter(guard.unpacked(archive), name);
        } catch (EOFException | ZipException e) {
            warnings.add(name + " can't be unpacked, and is skipped");
            return null;
        }
    }

    private @Nullable Capture enter(InputStream stream, @Nullable String entry) throws IOException {
        var in = new PushbackInputStream(stream, CaptureFormat.MAGIC_BYTES);
        var kind = CaptureFormat.peek(in);
        switch (kind) {
            case PCAP, PCAPNG -> {
                return capture(kind, in, entry);
            }
            case GZIP -> {
                var gzip = new GZIPInputStream(in, INFLATER_BUFFER);
                push(gzip, entry);
                return enter(guard.unpacked(gzip), entry);
            }
            case ZIP -> {
                push(new ZipEntries(new BufferedInputStream(in, INFLATER_BUFFER)), entry);
                refusal = "it is a zip archive with no pcap or pcapng capture in it.";
            }
            case SEVEN_ZIP -> {
                push(
                        path != null && layers.isEmpty()
                                ? new SevenZipEntries(
                                        Files.newByteChannel(path), guard::countStored)
                                : SevenZipEntries.copiedFrom(in, guard::countStored),
                        entry);
                refusal = "it is a 7z archive with no pcap or pcapng capture in it.";
            }
            case EMPTY ->
                    refusal = entry == null ? "it is empty, so it is not a capture." : refusal;
            case OTHER -> {}
        }
        return null;
    }

    private void push(InputStream decompressor, @Nullable String entry) throws CaptureException {
        layers.push(new Layer(decompressor, entry));
        if (layers.size() > MAX_LAYERS) {
            throw new CaptureException(
                    "it is packed more than " + MAX_LAYERS + " layers deep. Unpack it first.");
        }
    }

    private static Capture capture(CaptureFormat kind, InputStream in, @Nullable String entry) {
        var itsWarnings = new CaptureWarnings();
        var window = new ByteWindow(in, itsWarnings);
        return new Capture(
                entry,
                kind == CaptureFormat.PCAP
                        ? new PcapReader(window, itsWarnings)
                        : new PcapngReader(window, itsWarnings),
                itsWarnings,
                new CaptureClock());
    }
}
