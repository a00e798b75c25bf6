package org.ispar.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.core.wire.WireException;
import org.ispar.core.wire.WireReader;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EveryOpcodeTest {
    private static final int SAMPLES = 60;
    private static final int MOST_TRIES = 20_000;

    record Row(String kind, int opcode) {
        Sender sender() {
            return kind.equals("s2c") || kind.equals("event") ? Sender.SERVER : Sender.CLIENT;
        }

        boolean isEnvelope() {
            return opcode == EventMessage.OPCODE || opcode == ActionMessage.OPCODE;
        }

        Message read(WireReader in) {
            return switch (kind) {
                case "s2c" -> ServerMessageCatalogue.read(opcode, in);
                case "c2s" -> ClientMessageCatalogue.read(opcode, in);
                case "event" ->
                        new EventMessage(in.guid(), in.i32(), GameEventCatalogue.read(opcode, in));
                default -> new ActionMessage(in.i32(), GameActionCatalogue.read(opcode, in));
            };
        }

        @Override
        public String toString() {
            return kind + " " + MessageType.hex(opcode);
        }
    }

    static List<Row> table() {
        return Resources.words("opcodes.txt").stream()
                .flatMap(line ->
                        line.stream()
                                .skip(1)
                                .map(code -> new Row(line.getFirst(), Integer.decode(code))))
                .toList();
    }

    /** The envelopes are tried with each of their contents. */
    static Stream<Row> bodies() {
        return table().stream().filter(row -> !row.isEnvelope());
    }

    @Test
    void everyOpcodeOfTheTableHasATypeAndNoOtherHas() {
        var typed =
                Stream.of(
                                rows("s2c", ServerMessageCatalogue.opcodes()),
                                rows("c2s", ClientMessageCatalogue.opcodes()),
                                rows("event", GameEventCatalogue.opcodes()),
                                rows("action", GameActionCatalogue.opcodes()))
                        .flatMap(rows -> rows);

        assertThat(typed).containsExactlyInAnyOrderElementsOf(bodies().toList());
    }

    @Test
    void theTableHoldsTheOneThatCameWithTheRealCapture() {
        var theirs =
                TestData.rows(TestData.realCapture("opcodes.tsv")).stream()
                        .map(row -> new Row(row.get("kind"), Integer.decode(row.get("opcode"))));

        assertThat(theirs).isSubsetOf(table());
    }

    @ParameterizedTest
    @MethodSource("bodies")
    void anyMessageReadsBackAsItWasWritten(Row row) {
        for (var message : invent(row, SAMPLES)) {
            var bytes = Messages.encode(message);

            assertThat(Hex.decodeExactly(row.sender(), bytes)).isEqualTo(message);
            assertThat(MessageType.of(row.sender(), bytes, 0, bytes.length))
                    .isEqualTo(MessageType.of(message));
        }
    }

    @Test
    void noCutOrDamagedMessageMakesDecodingOrReportingThrow() {
        var random = new SplittableRandom(1);
        var outcomes =
                bodies().flatMap(row ->
                        invent(row, 4).stream()
                                .map(Messages::encode)
                                .flatMap(bytes ->
                                        IntStream.range(0, 12)
                                                .mapToObj(_ -> damaged(bytes, random)))
                                .map(bytes -> reported(Hex.decode(row.sender(), bytes))));

        assertThat(outcomes.distinct()).containsExactlyInAnyOrder("Known", "Unknown", "Malformed");
    }

    private static String reported(Decoded<?> decoded) {
        var sink = new FieldValues();
        sink.beginGroup();
        MessageReport.write(sink, decoded);
        if (decoded instanceof Decoded.Malformed<?> malformed) {
            assertThat(malformed.problem()).matches("field [\\w.]+ at offset \\d+: .+");
        }
        return decoded.getClass().getSimpleName();
    }

    private static byte[] damaged(byte[] whole, SplittableRandom random) {
        if (random.nextBoolean()) {
            return Arrays.copyOf(whole, random.nextInt(whole.length));
        }
        var bytes = whole.clone();
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        return bytes;
    }

    private static List<Message> invent(Row row, int count) {
        var random = new SplittableRandom(row.toString().hashCode());
        var messages = new ArrayList<Message>();
        WireException lastRefusal = null;
        for (int tries = 0; tries < MOST_TRIES && messages.size() < count; tries++) {
            try {
                messages.add(row.read(new InventingReader(random)));
            } catch (WireException e) {
                lastRefusal = e;
            }
        }
        assertThat(messages).as("invented; last refused with %s", lastRefusal).hasSize(count);
        return messages;
    }

    private static Stream<Row> rows(String kind, int[] opcodes) {
        return IntStream.of(opcodes).mapToObj(opcode -> new Row(kind, opcode));
    }
}
