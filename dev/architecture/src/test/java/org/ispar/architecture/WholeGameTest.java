package org.ispar.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Sender;
import org.junit.jupiter.api.Test;

/** All that ACE lets a player do has an ability, and all that it tells a player is followed. */
class WholeGameTest {
    private static final Path ROOT = Path.of(System.getProperty("ispar.root"));

    /** By our names, each with its reason. */
    private static final Map<String, String> EXCEPTIONS =
            Map.of(
                    "AdvocateTeleport",
                    "only for the server's staff",
                    "QueryCrystal",
                    "ACE's handler does nothing",
                    "PassTurn",
                    "ACE's handler does nothing",
                    "SetOptions",
                    "stores at once what setOption and the toolbar's abilities store singly, and the retail client's windows too",
                    "AllegianceUpdateDone",
                    "has no content: it follows each AllegianceUpdate",
                    "FellowUpdateDone",
                    "has no content: it follows an update of the fellowship");

    @Test
    void everyGameActionThatAceHandlesIsSentByAnAbility() throws IOException {
        var client = sourceOf("client");

        assertThat(namesIn("ace-actions.txt"))
                .hasSize(149)
                .filteredOn(name -> !EXCEPTIONS.containsKey(name))
                .as("game actions that the client never makes")
                .filteredOn(name ->
                        !Pattern.compile(
                                        "new %1$s(Builder)?\\(|\\b%1$s(::new|\\.of\\()"
                                                .formatted(name))
                                .matcher(client)
                                .find())
                .isEmpty();
    }

    @Test
    void everyGameEventThatAceSendsIsFollowedByTheWorldOrEndsAnAction() throws IOException {
        var followers = sourceOf("world") + sourceOf("client");

        assertThat(namesIn("ace-events.txt"))
                .hasSize(88)
                .filteredOn(name -> !EXCEPTIONS.containsKey(name))
                .as("game events that nothing reads")
                .filteredOn(name ->
                        !Pattern.compile(
                                        "(case|instanceof) (\\w+\\.)*%1$s\\b|\\b%1$s\\.class|, %1$s _"
                                                .formatted(name))
                                .matcher(followers)
                                .find())
                .isEmpty();
    }

    private static List<String> namesIn(String list) throws IOException {
        try (var lines =
                new BufferedReader(
                        new InputStreamReader(
                                WholeGameTest.class.getResourceAsStream(list),
                                StandardCharsets.UTF_8))) {
            return lines.lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(aceName ->
                            MessageType.all().stream()
                                    .filter(type ->
                                            type.hasInnerType()
                                                    && type.sender()
                                                            == (list.contains("actions")
                                                                    ? Sender.CLIENT
                                                                    : Sender.SERVER)
                                                    && type.aceNames().contains(aceName))
                                    .findFirst()
                                    .flatMap(MessageType::name)
                                    .orElseThrow(
                                            () -> new AssertionError(aceName + " has no type")))
                    .toList();
        }
    }

    /** Class files don't show the types of a pattern switch, so the source is read. */
    private static String sourceOf(String module) throws IOException {
        var source = new StringBuilder();
        try (var files = Files.walk(ROOT.resolve(module).resolve("src/main/java"))) {
            for (var file : files.filter(Files::isRegularFile).toList()) {
                source.append(Files.readString(file));
            }
        }
        return source.toString().replaceAll("\\s+", " ");
    }
}
