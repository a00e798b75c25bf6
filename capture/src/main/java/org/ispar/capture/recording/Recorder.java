package org.ispar.capture.recording;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.ispar.capture.network.UdpAddress;

/**
 * Records datagrams to a file without ever making the caller wait for the disk. Each packet goes to
 * the operating system as soon as it can, so a killed process leaves a readable file. Safe for any
 * number of threads and sessions.
 */
public final class Recorder implements AutoCloseable {
    /**
     * Minutes of one session's traffic, or seconds of a thousand's. Past it, packets are left out.
     */
    static final int MAX_QUEUED_BYTES = 8 << 20;

    /** How long closing waits for a disk that has stalled. */
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(10);

    private static final int BATCH_BYTES = 1 << 16;

    /** Roughly what the heap spends on a queued datagram besides its bytes. */
    private static final int OVERHEAD_BYTES = 160;

    private final OutputStream file;
    private final String name;
    private final Consumer<String> problems;
    private final BlockingQueue<Optional<RecordedDatagram>> queue = new LinkedBlockingQueue<>();
    private final AtomicLong queuedBytes = new AtomicLong();
    private final AtomicLong dropped = new AtomicLong();
    private final Thread writer =
            Thread.ofVirtual().name("ispar-recorder").unstarted(this::writeUntilClosed);
    private volatile boolean stopped;

    private Recorder(OutputStream file, String name, Consumer<String> problems) {
        this.file = file;
        this.name = name;
        this.problems = problems;
    }

    /**
     * Starts a recording.
     *
     * @param overwrite whether the user asked for an existing file to be replaced
     * @param problems told, in words for the user and on any thread, when packets are left out or
     *     the recording stops
     * @throws IOException with the cause and the remedy, if the file exists or can't be written
     */
    public static Recorder create(Path path, boolean overwrite, Consumer<String> problems)
            throws IOException {
        return start(RecordingFiles.open(path, overwrite), path.toString(), problems);
    }

    static Recorder start(OutputStream file, String name, Consumer<String> problems) {
        var recorder = new Recorder(file, name, problems);

        recorder.writer.start();
        return recorder;
    }

    /**
     * Takes a copy of one datagram, as it was sent or received. Does nothing once the recording has
     * stopped.
     *
     * @param epochNanos when it passed, since 1970
     */
    public void record(
            long epochNanos,
            InetSocketAddress source,
            InetSocketAddress destination,
            byte[] bytes,
            int offset,
            int length) {
        if (stopped) {
            return;
        }
        if (queuedBytes.get() < MAX_QUEUED_BYTES) {
            queuedBytes.addAndGet(OVERHEAD_BYTES + length);
            queue.add(
                    Optional.of(
                            new RecordedDatagram(
                                    epochNanos,
                                    UdpAddress.of(source),
                                    UdpAddress.of(destination),
                                    Arrays.copyOfRange(bytes, offset, offset + length))));
        } else if (dropped.getAndIncrement() == 0) {
            problems.accept(
                    "the disk can't keep up, so the recording " + name + " lacks some packets");
        }
    }

    /** How many packets were left out because the disk was too slow. */
    public long droppedPackets() {
        return dropped.get();
    }

    /**
     * Writes what is queued and closes the file. This waits for the disk, so keep it off the
     * network's thread.
     */
    @Override
    public void close() {
        stopped = true;
        queue.add(Optional.empty());
        try {
            if (!writer.join(CLOSE_TIMEOUT)) {
                problems.accept(
                        "the disk doesn't answer, so the recording " + name + " may lack its end");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void writeUntilClosed() {
        var batch = new ByteArrayOutputStream();
        var filter = new PasswordFilter(datagram -> batch.writeBytes(datagram.toBlock()));
        try (file) {
            file.write(RecordingBlocks.header());
            for (var next = queue.take(); next.isPresent(); next = queue.take()) {
                filter.accept(next.get());
                queuedBytes.addAndGet(-OVERHEAD_BYTES - next.get().bytes().length);
                if (queue.isEmpty() || batch.size() >= BATCH_BYTES) {
                    flush(batch);
                }
            }
            filter.finish();
            flush(batch);
        } catch (IOException e) {
            problems.accept(
                    "the recording "
                            + name
                            + " has stopped: "
                            + e.getMessage()
                            + ". What it holds so far can be replayed.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            stopped = true;
            queue.clear();
        }
    }

    private void flush(ByteArrayOutputStream batch) throws IOException {
        batch.writeTo(file);
        batch.reset();
    }
}
