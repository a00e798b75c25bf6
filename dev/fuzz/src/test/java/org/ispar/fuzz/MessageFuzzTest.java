package org.ispar.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.commands.json.JsonFields;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.json.WorldJson;
import org.ispar.fixtures.RecordedSession;
import org.ispar.fixtures.TestData;
import org.ispar.fuzz.Pieces.Piece;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Message;
import org.ispar.protocol.message.MessageReport;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.Sender;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.junit.jupiter.params.provider.MethodSource;

/** An input is a run of messages, for a world in which a character has just logged in. */
class MessageFuzzTest {
    private static final Allowance ALLOWANCE = new Allowance(2 << 20, 4 << 10);
    private static final int FROM_CLIENT = 1;
    private static final int SEED_RUN = 12;
    private static final long PAUSE_NANOS = 250_000_000;
    private static final List<Message> LOGIN = login();

    /**
     * Runs of the recorded sessions that have a type not seen before, and each of ACE's writers.
     */
    static Stream<byte[]> seeds() {
        var seeds = new ArrayList<byte[]>();
        var seen = new HashSet<Object>();
        for (var session : RecordedSession.all()) {
            var messages = SeedRecordings.messagesOf(session);
            for (int from = 0; from < messages.size(); from += SEED_RUN) {
                var run = messages.subList(from, Math.min(messages.size(), from + SEED_RUN));
                if (seen.addAll(run.stream().map(MessageType::of).toList())) {
                    seeds.add(Pieces.join(run.stream().map(MessageFuzzTest::piece).toList()));
                }
            }
        }
        for (var line : TestData.jsonLines(TestData.ace("messages.jsonl"))) {
            if (seen.add(line.get("writer").asString())) {
                seeds.add(
                        Pieces.join(
                                List.of(
                                        new Piece(
                                                0,
                                                HexFormat.of()
                                                        .parseHex(line.get("hex").asString())))));
            }
        }
        return seeds.stream();
    }

    @MethodSource("seeds")
    @FuzzTest
    void anyMessageIsDecodedWrittenBackAndAppliedOrIsRefused(byte[] input) throws Throwable {
        ALLOWANCE.checkPrepared(
                input.length,
                () -> {
                    var world = new World(WorldSetup.forReplay(), 0);
                    LOGIN.forEach(message -> apply(world, message, 0));
                    return () -> play(world, Pieces.split(input));
                });
    }

    private static void play(World world, List<Piece> pieces) {
        var json = new JsonLines(OutputStream.nullOutputStream());
        try (var _ = new LoggedFaults()) {
            long nanos = 0;
            for (var piece : pieces) {
                var sender = piece.has(FROM_CLIENT) ? Sender.CLIENT : Sender.SERVER;
                var decoded = Messages.decode(sender, piece.bytes(), 0, piece.bytes().length);
                MessageReport.write(new JsonFields(json.beginLine()), decoded);
                json.endLine();
                nanos += (piece.how() >> 1) * PAUSE_NANOS;
                if (decoded instanceof Decoded.Known<?> known) {
                    writeBack(sender, known);
                    apply(world, known.message(), nanos);
                }
            }
            world.advance(nanos + PAUSE_NANOS);
            json.line(out -> WorldJson.write(out.writeName("world"), world.snapshot()));
        }
        assertThat(world.failures()).isZero();
    }

    /** Padding and spare bits may be lost in the first writing, but nothing in the second. */
    private static void writeBack(Sender sender, Decoded.Known<?> known) {
        var written = Messages.encode(known.message(), known.text());
        var again = Messages.decode(sender, written, 0, written.length);
        if (!(again instanceof Decoded.Known<?> same)) {
            throw new AssertionError(known + " was written back as " + again);
        }
        assertThat(Messages.encode(same.message(), same.text())).isEqualTo(written);
    }

    private static void apply(World world, Message message, long nanos) {
        switch (message) {
            case ServerMessage fromServer -> world.apply(fromServer, nanos);
            case ClientMessage own -> world.applyOwn(own, nanos);
        }
    }

    private static Piece piece(Message message) {
        return new Piece(
                message instanceof ClientMessage ? FROM_CLIENT : 0, Messages.encode(message));
    }

    private static List<Message> login() {
        var login = new ArrayList<Message>();
        var world = new World(WorldSetup.forReplay(), 0);
        for (var message : SeedRecordings.messagesOf(new RecordedSession("inventory"))) {
            if (message instanceof ClientMessage && world.snapshot().isInWorld()) {
                return List.copyOf(login);
            }
            login.add(message);
            apply(world, message, 0);
        }
        throw new AssertionError("nobody logged in");
    }
}
