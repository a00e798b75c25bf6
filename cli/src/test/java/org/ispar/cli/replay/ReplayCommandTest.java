package org.ispar.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;
import static org.ispar.cli.Invocation.piping;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ispar.fixtures.RecordedSession;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ReplayCommandTest {
    private final Path login = new RecordedSession("login").capture();
    private final Path combat = new RecordedSession("combat").capture();
    @TempDir Path folder;

    @Test
    void theSampleIsSummedUpForAPerson() {
        var run = ispar("replay", TestData.projectRoot().resolve("samples/town.pcap"));

        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .contains("Brenna", "└─ Satchel", "Near", "CreateObject", "482 frames", "1 session")
                .doesNotContain("\u001B");
    }

    @Test
    void theWorldIsTheOneJustBeforeTheLogOff() {
        var world = ispar("replay", "--json", login).jsonLines().getFirst().at("/sessions/0/world");

        assertThat(world.get("player"))
                .isEqualTo(new RecordedSession("login").truth().at("/checkpoints/0/player"));
        assertThat(texts(world.get("objects").valueStream().toList(), "guid"))
                .hasSameSizeAs(new RecordedSession("login").truth().at("/checkpoints/0/objects"))
                .isSorted();
    }

    @Test
    void standardInputThatIsCutGivesWhatItHoldsAndAWarning() throws IOException {
        var run =
                piping(
                        Arrays.copyOf(Files.readAllBytes(login), 18_000),
                        Map.of(),
                        "replay",
                        "--json",
                        "-");

        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("warning: standard input: the file is cut short");
        assertThat(run.jsonLines().getFirst().at("/sessions/0/world/objects")).isNotEmpty();
    }

    @Test
    void aBadFileIsNamedAndDoesNotStopTheRest() throws IOException {
        var text = Files.writeString(folder.resolve("notes.pcap"), "no capture");

        var run = ispar("replay", "--json", combat, text, folder.resolve("absent"), login);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(texts(run.jsonLines(), "file"))
                .containsExactly(combat.toString(), login.toString());
        assertThat(run.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("notes.pcap: it is not a capture"),
                        line -> assertThat(line).contains("absent: no such file"));
    }

    @Test
    void aFolderIsSearchedByContentAndAZipGivesALineForEachCapture() throws IOException {
        Files.copy(
                login, Files.createDirectories(folder.resolve("a/deep")).resolve("no-extension"));
        Files.writeString(folder.resolve("readme.txt"), "hello");
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("b.zip")))) {
            for (var capture : List.of(login, combat)) {
                zip.putNextEntry(new ZipEntry(capture.getFileName().toString()));
                Files.copy(capture, zip);
            }
        }

        var run = ispar("replay", "--json", folder);

        assertThat(run.err()).isEmpty();
        assertThat(texts(run.jsonLines(), "frames")).containsExactly("122", "122", "502");
        assertThat(texts(run.jsonLines(), "entry"))
                .containsExactly("", "login.pcap", "combat.pcap");
        assertThat(ispar("replay", Files.createDirectory(folder.resolve("empty"))).err())
                .contains("no capture in this folder");
    }

    @Test
    void manyCoresPrintJustWhatOneDoes() {
        var sessions = TestData.ace("sessions");

        assertThat(ispar("replay", "--messages", "--jobs", 4, sessions))
                .isEqualTo(ispar("replay", "--messages", "--jobs", 1, sessions));
    }

    @Test
    void messagesAreFoundByOpcodeNameGuidAndText() {
        var truth = new RecordedSession("combat").truth();
        var player = truth.at("/checkpoints/0/player").asString();

        assertThat(ispar("replay", combat, "--messages", "--opcode", "0xF745").jsonLines())
                .hasSize(truth.at("/messageCounts/s2c/0xF745").asInt());
        assertThat(ispar("replay", combat, "--messages", "--opcode", "22").jsonLines())
                .hasSize(truth.at("/gameEventCounts/0x0022").asInt());
        assertThat(
                        ispar(
                                        "replay",
                                        combat,
                                        "--opcode",
                                        "createobject",
                                        "--guid",
                                        player,
                                        "--text",
                                        "ALDRIC")
                                .out()
                                .lines())
                .isNotEmpty()
                .allSatisfy(line ->
                        assertThat(line)
                                .contains("\"0xF745\"", player, "Aldric", "\"direction\":\"s2c\""));
    }

    @Test
    void objectsIncludeThoseThatAreGoneEachOnce() {
        var gone =
                new RecordedSession("combat")
                        .truth()
                        .at("/checkpoints/3/gone")
                        .valueStream()
                        .map(JsonNode::asString)
                        .toList();

        var lines = ispar("replay", combat, "--objects").jsonLines();

        assertThat(texts(lines, "guid")).containsAll(gone).doesNotHaveDuplicates();
        assertThat(lines).anyMatch(line -> line.has("appraisal"));
        assertThat(
                        texts(
                                ispar("replay", combat, "--objects", "--text", "corpse of")
                                        .jsonLines(),
                                "name"))
                .contains("Corpse of Aldric")
                .allMatch(name -> name.startsWith("Corpse"));
        assertThat(ispar("replay", combat, "--objects", "--opcode", "DeleteObject").jsonLines())
                .isNotEmpty()
                .hasSizeLessThan(lines.size());
    }

    @Test
    void aHistoryOutlivesItsObject() {
        var gone = new RecordedSession("combat").truth().at("/checkpoints/3/gone/0").asString();

        var entries =
                ispar("replay", combat, "--history", gone, "--json")
                        .jsonLines()
                        .getFirst()
                        .get("history");

        assertThat(texts(entries.valueStream().toList(), "kind"))
                .contains("added")
                .endsWith("removed");
        assertThat(ispar("replay", combat, "--history", gone).out())
                .contains(gone, "added", "removed");
        assertThat(ispar("replay", combat, "--history", "0x12345678").err())
                .contains("nothing is known of 0x12345678");
    }

    @Test
    void unknownAndMalformedMessagesAreCountedShownAndSurvived() throws IOException {
        var bytes = new String(Files.readAllBytes(login), StandardCharsets.ISO_8859_1);
        var changed =
                bytes.replaceFirst("\u00E1\u00F7\0\0", "\u00EE\u00EE\0\0")
                        .replaceFirst("\u00EA\u00F7\0\0", "\u0045\u00F7\0\0");
        var file =
                Files.writeString(folder.resolve("odd.pcap"), changed, StandardCharsets.ISO_8859_1);

        var session = ispar("replay", "--json", file).jsonLines().getFirst().at("/sessions/0");

        assertThat(session.get("unknownMessages").asInt()).isEqualTo(1);
        assertThat(session.get("malformedMessages").asInt()).isEqualTo(1);
        assertThat(session.get("world"))
                .isEqualTo(
                        ispar("replay", "--json", login)
                                .jsonLines()
                                .getFirst()
                                .at("/sessions/0/world"));
        assertThat(ispar("replay", file).out()).contains("1 unknown, 1 malformed", "0xEEEE");
    }

    @Test
    void controlCharactersInNamesAreShownEscaped() throws IOException {
        var bytes =
                new String(Files.readAllBytes(login), StandardCharsets.ISO_8859_1)
                        .replace("Satchel", "\u001B[2Jbag");
        var file =
                Files.writeString(
                        folder.resolve("escape.pcap"), bytes, StandardCharsets.ISO_8859_1);

        assertThat(ispar("replay", file).out()).contains("\\u001B[2Jbag").doesNotContain("\u001B");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--until=-1",
                "--until=NaN",
                "--jobs=0",
                "--history=sword",
                "--opcode=Nonsense",
                "--guid=0x123456789"
            })
    void aBadValueIsWrongUsage(String flag) {
        assertThat(ispar("replay", login, flag).exit()).isEqualTo(2);
    }

    @Test
    void aFolderWithNoDatsIsRefused() {
        var run = ispar("replay", login, "--dats", folder);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains(folder.toString()).doesNotContain("internal error");
    }

    private static List<String> texts(List<JsonNode> nodes, String key) {
        return nodes.stream().map(node -> node.path(key).asString("")).toList();
    }
}
