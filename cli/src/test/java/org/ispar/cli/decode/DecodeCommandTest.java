package org.ispar.cli.decode;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.piping;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecodeCommandTest {
    private static final String PICKUP = "4af7000046340f8000000100";

    @ParameterizedTest
    @ValueSource(
            strings = {
                PICKUP,
                PICKUP + "\n",
                "\uFEFF\r\n 4A F7 00 00 46340F80\t0000 0100 \r\n\r\n",
                "0x" + PICKUP,
                "4a:f7:00:00-46-34-0f-80-00-00-01-00"
            })
    void hexIsReadAsPeoplePasteIt(String input) {
        var run = piping(input, "decode");

        assertThat(run.exit()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .isEqualTo(
                        """
                        {"opcode":"0xF74A","name":"Pickup","fields":{"guid":"0x800F3446","instanceStamp":0,"positionStamp":1},\
                        "unreadBytes":0,"reencoded":"4af7000046340f8000000100"}
                        """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "00000000: 4af7 0000 4634 0f80 0000 0100            J...F4......",
                "00000010  4a f7 00 00 46 34 0f 80  00 00 01 00",
                "0000000 4a f7 00 00 46 34 0f 80 00 00 01 00",
                "0240   4a f7 00 00 46 34 0f 80 00 00 01 00",
                "\t0x0000:  4af7 0000 4634 0f80 0000 0100"
            })
    void aHexDumpsOffsetIsNamedAndNotTakenForData(String row) {
        var run = piping(row, "decode");

        assertThat(run.exit()).isOne();
        assertThat(run.jsonLines().getFirst().get("opcode").isNull()).isTrue();
        assertThat(List.of(run.out(), run.err())).allMatch(text -> text.contains("hex dump"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void eachKindOfLineEndEndsOneLine(String end) {
        var run = piping(String.join(end, PICKUP, "", PICKUP, "zz"), "decode");

        assertThat(run.jsonLines()).hasSize(3);
        assertThat(run.jsonLines().getLast().get("line").asInt()).isEqualTo(4);
    }

    @Test
    void aFileFromWindowsPowerShellIsRead() {
        assertThat(
                        piping(
                                        (PICKUP + "\r\n").getBytes(StandardCharsets.UTF_16),
                                        Map.of(),
                                        "decode")
                                .out())
                .contains("Pickup");
    }

    @ParameterizedTest
    @ValueSource(strings = {"messages.jsonl", "create-object.jsonl"})
    void everyVectorFromAceIsWrittenBackTheSame(String file) {
        var vectors =
                TestData.jsonLines(TestData.ace(file)).stream()
                        .map(vector -> vector.get("hex").asString())
                        .toList();

        var run = piping(vectors.stream().collect(joining("\n")), "decode");

        assertThat(run.exit()).isZero();
        assertThat(run.jsonLines())
                .map(line -> line.get("reencoded").asString())
                .isEqualTo(vectors);
    }

    @Test
    void anActionIsNamedByWhatItsEnvelopeHolds() {
        var line =
                piping(
                                "b1f70000 07000000 15000000 0400 636166c3a9 0000",
                                "decode",
                                "--from",
                                "client")
                        .jsonLines()
                        .getFirst();

        assertThat(line)
                .isEqualTo(
                        TestData.json(
                                """
                                {"opcode": "0xF7B1", "action": "0x0015", "name": "Talk", "fields": {"sequence": 7, "text": "café"},
                                 "unreadBytes": 0, "reencoded": "b1f7000007000000150000000400636166c3a90000"}\
                                """));
    }

    @Test
    void eachBadLineGetsItsErrorAndTheRestGoOn() {
        var run =
                piping(
                        String.join(
                                "\n",
                                PICKUP,
                                "",
                                "4af7zz",
                                "4af",
                                "4af7",
                                "4af70000 46340f80",
                                "34120000",
                                "\u001B[2J",
                                PICKUP + "ff"),
                        "decode");

        assertThat(run.jsonLines()).allMatch(line -> line.has("opcode"));
        assertThat(run.jsonLines().get(1).get("opcode").isNull()).isTrue();
        assertThat(run.jsonLines())
                .map(line -> line.path("line").asString("") + " " + line.path("error").asString(""))
                .containsExactly(
                        " ",
                        "3 not hex: 'z' at column 5",
                        "4 not whole bytes: the number of hex digits is odd",
                        "5 field opcode at offset 0: needs 4 bytes, and 2 are left",
                        "6 field instanceStamp at offset 8: needs 2 bytes, and 0 are left",
                        "7 unknown opcode from the server",
                        "8 not hex: '\u001B' at column 1",
                        " ");
        assertThat(run.jsonLines().getLast().get("unreadBytes").asInt()).isOne();
        assertThat(run.out()).doesNotContain("\u001B");
        assertThat(run.exit()).isOne();
        assertThat(run.err())
                .startsWith("ispar: 6 lines, the first of them line 3, could not be decoded.")
                .hasLineCount(1);
    }

    @Test
    void noInputIsNoError() {
        var run = piping("", "decode");

        assertThat(run.exit()).isZero();
        assertThat(run.out()).isEmpty();
    }

    @Test
    void anUnknownSenderIsWrongUsage() {
        assertThat(piping("", "decode", "--from", "moon").exit()).isEqualTo(2);
    }

    @Test
    void aLineLongerThanAnyMessageIsRefusedAndTheNextIsRead() throws IOException {
        var lines =
                new HexLines(
                        new StringReader("00".repeat(HexLines.MAX_BYTES + 1) + "\nff"), () -> true);

        assertThat(lines.next().problem()).startsWith("longer than any message");
        assertThat(lines.next().bytes()).hasToString("ff");
        assertThat(lines.next()).isNull();
    }
}
