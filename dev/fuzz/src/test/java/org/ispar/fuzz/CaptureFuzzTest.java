package org.ispar.fuzz;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ispar.capture.CaptureException;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.ReplayObserver;
import org.ispar.capture.replay.ReplayWorlds;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.fixtures.RecordedSession;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

class CaptureFuzzTest {
    /** Deflate packs a thousandfold, and a frame of 100 bytes can start a session with a world. */
    private static final Allowance ALLOWANCE = new Allowance(8 << 20, 8 << 10);

    /** Enough for a login; small inputs mutate to more effect. */
    private static final int SEED_BYTES = 16_000;

    @TempDir static Path scratch;

    static Stream<byte[]> seeds() throws IOException {
        var seeds = new ArrayList<byte[]>();
        for (var session : RecordedSession.all()) {
            seeds.add(head(session.capture()));
        }
        var refusal = head(new RecordedSession("refused-password").capture());
        seeds.add(gzip(refusal));
        seeds.add(zip(refusal));
        seeds.add(zip(gzip(refusal)));
        for (int linkType : new int[] {0, 1, 101, 113, 276}) {
            seeds.add(
                    ByteBuffer.wrap(refusal.clone())
                            .order(LITTLE_ENDIAN)
                            .putInt(20, linkType)
                            .array());
        }
        try (var world = PracticeWorld.start()) {
            var pcapng = Files.createTempDirectory(scratch, "seed").resolve("seed.pcapng");
            world.connect().saveCapture(pcapng);
            seeds.add(head(pcapng));
            seeds.add(Arrays.copyOf(head(pcapng), 1000));
        }
        return seeds.stream();
    }

    @MethodSource("seeds")
    @FuzzTest
    void anyFileIsReplayedOrIsRefused(byte[] input) throws Throwable {
        ALLOWANCE.check(input.length, () -> replay(input));
    }

    private static void replay(byte[] input) throws IOException {
        var observer =
                new ReplayObserver() {
                    @Override
                    public void onEnd(SessionReplay session) {
                        assertThat(session.world().failures()).isZero();
                    }
                };
        var worlds = ReplayWorlds.of(null, true, _ -> {});
        try (var _ = new LoggedFaults();
                var file = new CaptureFile(new ByteArrayInputStream(input))) {
            for (var capture = file.next(); capture != null; capture = file.next()) {
                new CaptureReplay(capture, worlds, observer).advanceTo(Long.MAX_VALUE);
            }
        } catch (CaptureException refusal) {
            assertThat(refusal.getSuppressed()).isEmpty();
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }

    private static byte[] head(Path file) throws IOException {
        try (var in = Files.newInputStream(file)) {
            return in.readNBytes(SEED_BYTES);
        }
    }

    private static byte[] gzip(byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ZipOutputStream(bytes)) {
            out.putNextEntry(new ZipEntry("a.pcap"));
            out.write(content);
        }
        return bytes.toByteArray();
    }
}
