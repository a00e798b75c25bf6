package org.ispar.bench.replay;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.ispar.cli.Main;
import org.ispar.cli.io.Streams;
import org.ispar.fixtures.RecordedSession;
import org.ispar.fixtures.TestData;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.Sender;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Decodes every message of one capture. */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class DecodeBenchmark {
    @SuppressWarnings("ArrayRecordComponent") // Nobody compares them.
    record Encoded(Sender sender, byte[] bytes) {}

    private List<Encoded> messages = List.of();

    /** The capture of real play where it is at hand, and else a recorded fight. */
    static Path capture() {
        var real = TestData.projectRoot().resolveSibling("shared/captures/play.pcap");
        return Files.exists(real) ? real : new RecordedSession("combat").capture();
    }

    static List<Encoded> messagesOf(Path capture) {
        var out = new ByteArrayOutputStream();
        new Main(Streams.of(InputStream.nullInputStream(), out, System.err, Map.of()))
                .run("replay", "--messages", capture.toString());
        return out.toString(StandardCharsets.UTF_8)
                .lines()
                .map(TestData::json)
                .map(line ->
                        new Encoded(
                                line.path("direction").asString().equals("s2c")
                                        ? Sender.SERVER
                                        : Sender.CLIENT,
                                HexFormat.of().parseHex(line.path("reencoded").asString())))
                .toList();
    }

    @Setup
    public void readCapture() {
        messages = messagesOf(capture());
    }

    @Benchmark
    public void decodeAll(Blackhole results) {
        for (var message : messages) {
            results.consume(
                    Messages.decode(message.sender(), message.bytes(), 0, message.bytes().length));
        }
    }
}
