package org.ispar.capture.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.capture.testing.CaptureBytes.gzip;
import static org.ispar.capture.testing.CaptureBytes.pcap;
import static org.ispar.capture.testing.CaptureBytes.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.ispar.capture.CaptureException;
import org.ispar.capture.testing.CaptureContents;
import org.ispar.capture.testing.Datagram;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SevenZipTest {
    private final List<Datagram> session = Datagram.of("login");
    private final byte[] capture = pcap(session);

    @TempDir Path folder;

    @Test
    void eachCaptureIsReadAtAnyDepthAndTheRestIsSkipped() throws IOException {
        var archive =
                sevenZip(
                        null,
                        List.of(
                                Map.entry("a.pcap", capture),
                                Map.entry("notes.txt", new byte[99]),
                                Map.entry("empty", new byte[0]),
                                Map.entry("b.gz", gzip(capture))));

        var all =
                CaptureContents.all(zip(List.of(Map.entry("in.7z", Files.readAllBytes(archive)))));

        assertThat(all).map(CaptureContents::entry).containsExactly("in.7z/a.pcap", "in.7z/b.gz");
        assertThat(all)
                .allSatisfy(each ->
                        assertThat(each.datagrams()).isEqualTo(CaptureContents.describe(session)));
    }

    @Test
    void aFileIsReadInPlaceAndItsMeterIsTold() throws IOException {
        var archive = sevenZip(null, List.of(Map.entry("a.pcap", capture)));
        var counted = new AtomicLong();

        try (var file = new CaptureFile(archive, counted::addAndGet)) {
            assertThat(file.next().entry()).isEqualTo("a.pcap");
            assertThat(file.next()).isNull();
        }

        assertThat(counted.get()).isBetween(Files.size(archive) / 2, Files.size(archive));
    }

    @Test
    void aPasswordACutAndAnArchiveWithNoCaptureAreExplained() throws IOException {
        var locked = Files.readAllBytes(sevenZip("secret", List.of(Map.entry("a.pcap", capture))));
        var other = Files.readAllBytes(sevenZip(null, List.of(Map.entry("a.txt", new byte[99]))));

        assertThatThrownBy(() -> CaptureContents.all(locked))
                .isInstanceOf(CaptureException.class)
                .hasMessageContaining("password");
        assertThatThrownBy(() -> CaptureContents.all(other))
                .isInstanceOf(CaptureException.class)
                .hasMessageContaining("7z archive with no");
        assertThatThrownBy(() -> CaptureContents.all(Arrays.copyOf(other, 40)))
                .isInstanceOf(CaptureException.class)
                .hasMessageContaining("Copy it again");
    }

    @Test
    void damageThatChangesAnythingIsAWarningOrARefusal() throws IOException {
        var sound =
                Files.readAllBytes(
                        sevenZip(null, List.of(Map.entry("a.pcap", pcap(session.subList(0, 3))))));
        for (int at = 0; at < sound.length; at += 7) {
            var damaged = sound.clone();
            damaged[at] ^= 0x55;
            try {
                var read = CaptureContents.of(damaged);
                assertThat(read.equals(CaptureContents.of(sound)) || !read.warnings().isEmpty())
                        .as("byte %d", at)
                        .isTrue();
            } catch (CaptureException refusal) {
                assertThat(refusal).message().isNotBlank();
            }
        }
    }

    private Path sevenZip(@Nullable String password, List<Map.Entry<String, byte[]>> entries)
            throws IOException {
        var file = Files.createTempFile(folder, "captures", ".7z");
        try (var out =
                new SevenZOutputFile(
                        file.toFile(), password == null ? null : password.toCharArray())) {
            for (var content : entries) {
                var entry = new SevenZArchiveEntry();
                entry.setName(content.getKey());
                out.putArchiveEntry(entry);
                out.write(content.getValue());
                out.closeArchiveEntry();
            }
        }
        return file;
    }
}
