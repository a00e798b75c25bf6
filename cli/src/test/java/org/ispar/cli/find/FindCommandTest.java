package org.ispar.cli.find;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ispar.cli.Invocation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FindCommandTest {
    private static final String AS_BOB =
            "log-off\ncreate-character Bob\nenter Bob\ndrop bronze sword\n";

    /** One for all the tests, so that the practice world is built once. */
    @TempDir static Path home;

    @AfterEach
    void forgetEveryone() throws IOException {
        try (var files = Files.walk(home.resolve("inventories"))) {
            for (var file : files.filter(Files::isRegularFile).toList()) {
                Files.delete(file);
            }
        }
    }

    @Test
    void whatACharacterCarriedIsFoundWithNobodyLoggedIn() {
        play(AS_BOB);

        assertThat(owners("SWORD")).containsExactly("Traveller");
        assertThat(find("sword").out())
                .contains("Traveller (", "seen just now", "1 found; 2 characters searched.");
    }

    @Test
    void theConsoleFindsWhatOtherCharactersHave() {
        assertThat(play(AS_BOB + "find sword\n").out())
                .contains("Traveller (", "1 found; 2 characters searched.");
    }

    @Test
    void anAppraisalIsFoundAfterALoginThatDidNotRepeatIt() {
        play("");
        assertThat(owners("sword", "damage")).isEmpty();

        play("catalogue\n");
        play("");

        assertThat(owners("sword", "damage")).containsExactly("Traveller");
        assertThat(find("sword").out()).doesNotContain("catalogue");
    }

    @Test
    void aDamagedFileIsNamedAndTheOthersAreStillSearched() throws IOException {
        play("");
        var damaged =
                Files.writeString(
                        fileOf("traveller").resolveSibling("bob.json"), "{\"schema\": 1, \"ser");

        var found = find("sword");

        assertThat(found.out()).contains("Traveller (");
        assertThat(found.err()).contains(damaged.toString(), "damaged");
    }

    @Test
    void aNewerVersionsFileIsLeftAsItIs() throws IOException {
        play("");
        Files.writeString(fileOf("traveller"), "{\"schema\": 2}");

        assertThat(play("").err()).contains("newer Ispar");
        assertThat(fileOf("traveller")).hasContent("{\"schema\": 2}");
    }

    @Test
    void aFileOfTheFirstSchemaOpens() throws IOException {
        var folder = Files.createDirectories(home.resolve("inventories/coldeve"));
        Files.writeString(
                folder.resolve("mule.json"),
                """
                {"schema": 1, "server": "coldeve:9000", "world": "Coldeve", "character": "Mule", "seen": "2020-01-01T00:00:00Z",
                 "items": [{"guid": "0x80000001", "wcid": 297, "name": "Ring", "displayName": "Crème \\u001B[2J Ring", "count": 1, "place": "main pack",
                   "appraised": true, "facts": [{"label": "Spells", "text": "Epic Strength", "note": ""}]}]}
                """);

        assertThat(find("creme", "epic str").out())
                .contains("Mule (Coldeve), main pack", "Spells: Epic Strength")
                .doesNotContain("\u001B");
        assertThat(owners("strength epic")).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheUserCanReadWhatIsSaved() throws IOException {
        play("");

        assertThat(Files.getPosixFilePermissions(fileOf("traveller")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aCharacterCanBeForgotten() {
        play("");

        assertThat(find("--forget", "Bob").exit()).isOne();
        assertThat(find("--forget", "traveller").exit()).isZero();
        assertThat(find("sword").out()).contains("No character is saved yet");
    }

    private Invocation play(String script) {
        var played = run(script, "console");
        assertThat(played.exit()).as(played.err()).isZero();
        return played;
    }

    private Invocation find(String... words) {
        return run("", Stream.concat(Stream.of("find"), Stream.of(words)).toArray());
    }

    private List<String> owners(String... words) {
        var found =
                find(Stream.concat(Stream.of("--json"), Stream.of(words)).toArray(String[]::new));
        return found.jsonLines()
                .getFirst()
                .get("items")
                .valueStream()
                .map(item -> item.get("character").asString())
                .toList();
    }

    private Invocation run(String input, Object... arguments) {
        return Invocation.piping(
                input.getBytes(StandardCharsets.UTF_8),
                Map.of("ISPAR_HOME", home.toString()),
                arguments);
    }

    private Path fileOf(String character) {
        return home.resolve("inventories/practice/" + character + ".json");
    }
}
