package org.ispar.capture.file;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.capture.testing.CaptureBytes.block;
import static org.ispar.capture.testing.CaptureBytes.enhanced;
import static org.ispar.capture.testing.CaptureBytes.gzip;
import static org.ispar.capture.testing.CaptureBytes.halves;
import static org.ispar.capture.testing.CaptureBytes.join;
import static org.ispar.capture.testing.CaptureBytes.pcap;
import static org.ispar.capture.testing.CaptureBytes.rawInterface;
import static org.ispar.capture.testing.CaptureBytes.section;
import static org.ispar.capture.testing.CaptureBytes.words;
import static org.ispar.capture.testing.CaptureBytes.zip;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.ispar.capture.CaptureException;
import org.ispar.capture.testing.CaptureBytes;
import org.ispar.capture.testing.CaptureContents;
import org.ispar.capture.testing.Datagram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaptureFileTest {
    private final List<Datagram> session = Datagram.of("combat");
    private final byte[] frame = session.getFirst().ip();
    private final byte[] pcapngStart =
            join(section(LITTLE_ENDIAN), rawInterface(LITTLE_ENDIAN, 6, 0));

    @Test
    void pcapReadsAlikeInBothByteOrdersAndBothResolutions() throws IOException {
        for (var order : List.of(LITTLE_ENDIAN, BIG_ENDIAN)) {
            for (int magic : new int[] {CaptureBytes.MICROSECONDS, CaptureBytes.NANOSECONDS}) {
                var contents = CaptureContents.of(pcap(session, order, magic, 101, "", ""));

                assertThat(contents.datagrams()).isEqualTo(CaptureContents.describe(session));
                assertThat(contents.times())
                        .isEqualTo(session.stream().map(Datagram::nanos).toList());
                assertThat(contents.warnings()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "6, 0, 1500000, 1500000000",
        "9, 0, 7, 7",
        "3, 100, 250, 100250000000",
        "12, 0, 5000, 5",
        "138, -1, 2560, 1500000000",
        "160, 0, 6442450944, 1500000000"
    })
    void anInterfacesResolutionAndOffsetGiveTheTime(
            int resolution, long offset, long ticks, long nanos) throws IOException {
        var file =
                join(
                        section(BIG_ENDIAN),
                        rawInterface(BIG_ENDIAN, resolution, offset),
                        enhanced(BIG_ENDIAN, 0, ticks, frame));

        assertThat(CaptureContents.of(file).times()).containsExactly(nanos);
    }

    @Test
    void sectionsOfEitherOrderHoldEveryKindOfPacketBlockAndBlocksToSkip() throws IOException {
        var contents = CaptureContents.of(join(everyBlock(LITTLE_ENDIAN), everyBlock(BIG_ENDIAN)));

        assertThat(contents.datagrams())
                .isEqualTo(CaptureContents.describe(Collections.nCopies(6, session.getFirst())));
        assertThat(contents.times()).containsExactly(5L, -1L, 7000L, 5L, -1L, 7000L);
        assertThat(contents.warnings()).isEmpty();
    }

    private byte[] everyBlock(ByteOrder order) {
        return join(
                section(order),
                rawInterface(order, 6, 0),
                rawInterface(order, 9, 0),
                block(order, 0xBAD, new byte[3 << 20]),
                enhanced(order, 1, 5, frame),
                block(order, 3, words(order, frame.length), frame),
                block(
                        order,
                        2,
                        halves(order, 0, 99),
                        words(order, 0, 7, frame.length, frame.length),
                        frame));
    }

    @Test
    void aFileCutAnywhereGivesItsWholeFramesAndAWarning() throws IOException {
        var packet = enhanced(LITTLE_ENDIAN, 0, 0, frame);
        var files =
                Map.of(
                        join(pcapngStart, packet, packet),
                        packet.length,
                        pcap(Collections.nCopies(2, session.getFirst())),
                        16 + frame.length);
        for (var file : files.entrySet()) {
            for (int lost = 1; lost < file.getValue(); lost++) {
                var contents =
                        CaptureContents.of(
                                Arrays.copyOf(file.getKey(), file.getKey().length - lost));

                assertThat(contents.datagrams()).hasSize(1);
                assertThat(contents.warnings())
                        .containsExactly("the file is cut short after frame 1");
            }
        }
    }

    @Test
    void anAbsurdLengthEndsTheReadingWithAWarning() throws IOException {
        var inPcap = CaptureContents.of(join(pcap(session), words(LITTLE_ENDIAN, 0, 0, -16, -16)));
        var inPcapng =
                CaptureContents.of(
                        join(
                                pcapngStart,
                                enhanced(LITTLE_ENDIAN, 0, 0, frame),
                                words(LITTLE_ENDIAN, 6, -16, 0)));

        assertThat(inPcap.datagrams()).hasSameSizeAs(session);
        assertThat(inPcap.warnings())
                .singleElement()
                .asString()
                .contains("claims 4294967280 bytes");
        assertThat(inPcapng.datagrams()).hasSize(1);
        assertThat(inPcapng.warnings())
                .singleElement()
                .asString()
                .contains("claims 4294967280 bytes");
    }

    @Test
    void aRecordingOfANewerSchemaIsReadWithAWarning() throws IOException {
        var comment = "ispar-recording schema=2".getBytes(UTF_8);
        var header =
                block(
                        LITTLE_ENDIAN,
                        0x0A0D0D0A,
                        words(LITTLE_ENDIAN, 0x1A2B3C4D, 1, -1, -1),
                        halves(LITTLE_ENDIAN, 1, comment.length),
                        comment);

        assertThat(CaptureContents.of(header).warnings())
                .singleElement()
                .asString()
                .contains("newer Ispar");
    }

    @Test
    void aZipGivesEachCaptureAtAnyDepthAndSkipsTheRest() throws IOException {
        var file =
                zip(
                        List.of(
                                Map.entry("notes.txt", "hello".getBytes(UTF_8)),
                                Map.entry("logs/", new byte[0]),
                                Map.entry("cut.gz", Arrays.copyOf(gzip(pcap(session)), 12)),
                                Map.entry("logs/a.pcap", pcap(session)),
                                Map.entry("b.gz", gzip(pcap(session))),
                                Map.entry("old.zip", zip(List.of(Map.entry("c", pcap(session)))))));

        var all = CaptureContents.all(file);

        assertThat(all)
                .extracting(CaptureContents::entry)
                .containsExactly("logs/a.pcap", "b.gz", "old.zip/c");
        assertThat(all)
                .extracting(CaptureContents::datagrams)
                .containsOnly(CaptureContents.describe(session));
    }

    @Test
    void packedDataThatIsCutGivesItsStartAndAWarning() throws IOException {
        for (var file : List.of(gzip(pcap(session)), zip(List.of(Map.entry("a", pcap(session)))))) {
            var contents = CaptureContents.of(Arrays.copyOf(file, file.length / 2));

            assertThat(contents.datagrams()).hasSizeGreaterThan(50);
            assertThat(CaptureContents.describe(session))
                    .startsWith(contents.datagrams().toArray(String[]::new));
            assertThat(contents.warnings()).contains("the compressed data is cut short");
        }
    }

    @Test
    void aFileThatExpandsWithoutEndIsRefused() {
        var megabyte = gzip(new byte[1 << 20]);
        var endless =
                join(
                        gzip(join(pcapngStart, words(LITTLE_ENDIAN, 0xBAD, -16))),
                        join(Collections.nCopies(1000, megabyte).toArray(byte[][]::new)));

        assertThatThrownBy(() -> CaptureContents.of(endless))
                .isInstanceOf(CaptureException.class)
                .hasMessageContaining("expands");
        assertThatThrownBy(() -> CaptureContents.of(gzip(gzip(gzip(gzip(gzip(pcap(session))))))))
                .isInstanceOf(CaptureException.class)
                .hasMessageContaining("layers deep");
    }

    @Test
    void aFileThatBreaksOffBeforeItsFirstFrameIsRefused() throws IOException {
        for (var file :
                List.of(
                        "\n\r\r\n<html>Not found</html>".getBytes(UTF_8),
                        Arrays.copyOf(pcap(session), 10),
                        Arrays.copyOf(pcap(session), 50),
                        join(pcapngStart, words(LITTLE_ENDIAN, 6, -16, 0)))) {
            assertThatThrownBy(() -> CaptureContents.of(file))
                    .isInstanceOf(CaptureException.class)
                    .hasMessageContaining("no frame can be read");
        }
        assertThat(CaptureContents.of(pcap(List.of())).warnings()).isEmpty();
    }

    @Test
    void whatIsNoCaptureIsToldSo() {
        var text = "not a capture".getBytes(UTF_8);

        assertThatThrownBy(() -> CaptureContents.of(new byte[0])).hasMessageContaining("empty");
        assertThatThrownBy(() -> CaptureContents.of(text)).hasMessageContaining("not a capture");
        assertThatThrownBy(() -> CaptureContents.of(gzip(text)))
                .hasMessageContaining("not a capture");
        assertThatThrownBy(() -> CaptureContents.of(zip(List.of(Map.entry("a.pcap", text)))))
                .hasMessageContaining("no pcap or pcapng");
    }
}
