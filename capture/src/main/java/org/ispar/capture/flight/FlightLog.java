package org.ispar.capture.flight;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.LongFunction;
import org.ispar.capture.recording.RecordingBlocks;
import org.ispar.capture.recording.RecordingFiles;

/** What a flight recorder held at one moment. */
public final class FlightLog {
    /** Late enough that no message is before 1970, which pcapng can't say. */
    private static final Instant END = Instant.parse("2000-01-01T00:00:00Z");

    private final List<FlightSegment> segments;
    private final long endNanos;

    FlightLog(List<FlightSegment> segments, long endNanos) {
        this.segments = segments;
        this.endNanos = endNanos;
    }

    /**
     * Writes a new pcapng file, with a session for each connection. It waits for the disk.
     *
     * @param calendar gives the date at a reading of the session's clock
     * @throws IOException with the cause and the remedy; no part of a file is left
     */
    public void save(Path path, LongFunction<Instant> calendar) throws IOException {
        var file = RecordingFiles.open(path, false);
        try (var out = new BufferedOutputStream(file)) {
            write(out, calendar);
        } catch (IOException e) {
            Files.deleteIfExists(path);
            throw new IOException("can't write " + path + ": " + e.getMessage(), e);
        }
    }

    /** The same in memory, to be replayed at once. Its dates mean nothing. */
    public byte[] toCapture() throws IOException {
        var out = new ByteArrayOutputStream();
        write(out, nanos -> END.plusNanos(nanos - endNanos));
        return out.toByteArray();
    }

    private void write(OutputStream out, LongFunction<Instant> calendar) throws IOException {
        out.write(RecordingBlocks.header());
        FlightPacketWriter connection = null;
        int connections = 0;
        for (var segment : segments) {
            if (connection == null) {
                connection =
                        new FlightPacketWriter(
                                out, segment.client(), segment.server(), ++connections, calendar);
                if (segment.baseline() != null) {
                    connection.write(segment.baseline().pack().entries());
                }
            }
            connection.write(segment.messages().entries());
            if (segment.closedNanos() != null) {
                connection.disconnect(segment.closedNanos());
                connection = null;
            }
        }
        if (connection != null) {
            connection.lastUntil(endNanos);
        }
    }
}
