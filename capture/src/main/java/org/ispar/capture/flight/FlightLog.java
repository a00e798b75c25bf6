package org.ispar.capture.flight;

import java.io.BufferedOutputStream;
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
    private final List<FlightSegment> reels;
    private final long endNanos;

    FlightLog(List<FlightSegment> reels, long endNanos) {
        this.reels = reels;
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

    private void write(OutputStream out, LongFunction<Instant> calendar) throws IOException {
        out.write(RecordingBlocks.header());
        Transcript connection = null;
        int connections = 0;
        for (var reel : reels) {
            if (connection == null) {
                connection =
                        new Transcript(out, reel.client(), reel.server(), ++connections, calendar);
                if (reel.baseline() != null) {
                    connection.write(reel.baseline().pack().entries());
                }
            }
            connection.write(reel.tape().entries());
            if (reel.closedNanos() != null) {
                connection.disconnect(reel.closedNanos());
                connection = null;
            }
        }
        if (connection != null) {
            connection.lastUntil(endNanos);
        }
    }
}
