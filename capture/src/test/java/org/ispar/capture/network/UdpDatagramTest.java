package org.ispar.capture.network;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.capture.testing.CaptureBytes.MICROSECONDS;
import static org.ispar.capture.testing.CaptureBytes.pcap;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import org.ispar.capture.testing.CaptureContents;
import org.ispar.capture.testing.Datagram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UdpDatagramTest {
    private static final String MACS = "020000000001020000000002";

    private final List<Datagram> session = Datagram.of("login");

    @ParameterizedTest
    @CsvSource({
        "1, " + MACS + "0800, ''",
        "1, " + MACS + "0800, 000000000000",
        "0x24000001, " + MACS + "0800, deadbeef",
        "1, " + MACS + "810000070800, ''",
        "1, " + MACS + "88a80001810000070800, ''",
        "1, " + MACS + "88641100000100000021, ''",
        "0, 02000000, ''",
        "108, 00000002, ''",
        "113, 00000001000602000000000100000800, ''",
        "276, 0800000000000002000100060200000000010000, ''",
        "228, '', ''"
    })
    void theDatagramIsFoundBehindEachLinkHeader(int link, String before, String after)
            throws IOException {
        var contents =
                CaptureContents.of(pcap(session, LITTLE_ENDIAN, MICROSECONDS, link, before, after));

        assertThat(contents.datagrams()).isEqualTo(CaptureContents.describe(session));
    }

    @Test
    void ipv6IsReadPastItsExtensionHeaders() throws IOException {
        var overIpv6 =
                Datagram.of(
                        "login",
                        new InetSocketAddress("::1", 50000),
                        new InetSocketAddress("2001:db8:0:0:1:0:0:0", 9000));

        var contents =
                CaptureContents.of(
                        pcap(overIpv6, LITTLE_ENDIAN, MICROSECONDS, 1, MACS + "86dd", ""));

        assertThat(contents.datagrams()).isEqualTo(CaptureContents.describe(overIpv6));
        assertThat(contents.datagrams().getFirst())
                .startsWith("[::1]:50000>[2001:db8:0:0:1::]:9000 ");
    }

    @Test
    void aDatagramQuotedInAnIcmpErrorIsNotOne() throws IOException {
        var unreachable = "450000000000000040010000c0000201c0000214" + "0303000000000000";

        assertThat(
                        CaptureContents.of(
                                        pcap(
                                                session,
                                                LITTLE_ENDIAN,
                                                MICROSECONDS,
                                                101,
                                                unreachable,
                                                ""))
                                .datagrams())
                .isEmpty();
    }

    @Test
    void anUnknownLinkTypeIsNamedOnce() throws IOException {
        var contents = CaptureContents.of(pcap(session, LITTLE_ENDIAN, MICROSECONDS, 127, "", ""));

        assertThat(contents.times()).hasSameSizeAs(session);
        assertThat(contents.warnings()).singleElement().asString().contains("link type 127");
    }
}
