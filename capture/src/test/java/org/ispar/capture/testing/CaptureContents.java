package org.ispar.capture.testing;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.file.CapturedFrame;
import org.ispar.capture.network.UdpAddress;
import org.ispar.capture.network.UdpDatagram;

/** What the readers find in one capture, in a form that compares. */
public record CaptureContents(
        String entry, List<Long> times, List<String> datagrams, List<String> warnings) {
    public static CaptureContents of(byte[] file) throws IOException {
        return all(file).getFirst();
    }

    public static List<CaptureContents> all(byte[] bytes) throws IOException {
        var all = new ArrayList<CaptureContents>();
        try (var file = new CaptureFile(new ByteArrayInputStream(bytes))) {
            for (var capture = file.next(); capture != null; capture = file.next()) {
                var times = new ArrayList<Long>();
                var datagrams = new ArrayList<String>();
                var frame = new CapturedFrame();
                var udp = new UdpDatagram(capture.warnings());
                while (capture.frames().next(frame)) {
                    times.add(frame.isTimed() ? frame.epochNanos() : -1);
                    if (udp.find(frame)) {
                        datagrams.add(
                                udp.flow().source()
                                        + ">"
                                        + udp.flow().destination()
                                        + " "
                                        + HexFormat.of()
                                                .formatHex(
                                                        udp.bytes(),
                                                        udp.offset(),
                                                        udp.offset() + udp.length()));
                    }
                }
                all.add(
                        new CaptureContents(
                                capture.entry(), times, datagrams, capture.warnings().toList()));
            }
        }
        return all;
    }

    public static List<String> describe(List<Datagram> datagrams) {
        return datagrams.stream()
                .map(datagram ->
                        UdpAddress.of(datagram.from())
                                + ">"
                                + UdpAddress.of(datagram.to())
                                + " "
                                + HexFormat.of().formatHex(datagram.bytes()))
                .toList();
    }
}
