package org.ispar.protocol.message;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ispar.core.terms.Skill;
import org.ispar.core.value.Named;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Generates docs/cross-reference.md. With {@code -Dispar.update=true} it rewrites the page. */
class CrossReferenceTest {
    private static final Path PAGE = TestData.projectRoot().resolve("docs/cross-reference.md");

    private static final Path TERMS =
            TestData.projectRoot().resolve("core/src/main/java/org/ispar/core/terms");

    private static final String TEMPLATE =
            """
            # ACE's names and Ispar's

            The community knows messages, properties and enumerations by their names in the source of
            [ACE](https://github.com/ACEmulator/ACE). `CrossReferenceTest` generates this page from Ispar's source.

            ## Properties and enumerations

            These are in `org.ispar.core.terms`. A constant has ACE's name in upper case, so `PropertyInt.EncumbranceVal` is
            `IntProperty.ENCUMBRANCE_VAL`. `Undef`, `Invalid` and their like are `NONE`. The last column has the other exceptions.

            | ACE | Ispar | constants with other names |
            |---|---|---|
            %s
            ## Messages

            `ispar replay --opcode` takes either name. Where Ispar uses one of ACE's names for another message, Ispar's wins:
            those have a *. JSON always has Ispar's.

            | ACE | Ispar | number | kind |
            |---|---|---|---|
            %s\
            """;

    @Test
    void thePageIsWhatTheSourceSays() throws IOException {
        var page =
                TEMPLATE.formatted(
                        Resources.words("ace-terms.txt").stream()
                                .map(CrossReferenceTest::termRow)
                                .sorted()
                                .collect(joining()),
                        MessageType.all().stream()
                                .filter(type ->
                                        type.hasInnerType()
                                                || !type.toString().matches("Game(Event|Action)"))
                                .map(CrossReferenceTest::messageRow)
                                .sorted()
                                .collect(joining()));
        if (Boolean.getBoolean("ispar.update")) {
            Files.writeString(PAGE, page);
        }

        assertThat(PAGE)
                .content()
                .as("run this test with -Dispar.update=true")
                .isEqualToNormalizingNewlines(page);
    }

    @Test
    void everyTypeOfConstantsIsOnThePage() throws IOException {
        try (var sources = Files.list(TERMS)) {
            assertThat(Resources.words("ace-terms.txt"))
                    .map(line -> line.getFirst() + ".java")
                    .containsExactlyInAnyOrderElementsOf(
                            sources.map(file -> file.getFileName().toString())
                                    .filter(name -> !name.startsWith("package-"))
                                    .toList());
        }
    }

    @Test
    void aSearchOfTheSourceForAcesNameFindsEachTypeOfConstants() throws IOException {
        for (var line : Resources.words("ace-terms.txt")) {
            assertThat(TERMS.resolve(line.getFirst() + ".java"))
                    .content()
                    .contains(line.get(1).split(","));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "PutItemInContainer, MoveItem",
        "identifyobject, Appraise",
        "IdentifyObjectResponse, AppraisalResult",
        "ObjectCreate, CreateObject",
        "CreateObject, CreateObject"
    })
    void aMessageIsFoundByEitherName(String asked, String found) {
        assertThat(MessageType.named(asked)).map(MessageType::toString).containsExactly(found);
    }

    private static String termRow(List<String> line) {
        var constants = constantsOf(line.getFirst());
        var exceptions =
                line.stream()
                        .skip(2)
                        .map(pair -> pair.split("=", 2))
                        .map(pair ->
                                "`%s` is `%s`"
                                        .formatted(
                                                pair[0],
                                                Objects.requireNonNull(
                                                        constants.get(
                                                                Long.decode(pair[1]).intValue()))));
        return "| `%s` | `%s` | %s |\n"
                .formatted(
                        line.get(1).replace(",", "`, `"),
                        line.getFirst(),
                        exceptions.collect(joining(", ")));
    }

    private static Map<Integer, String> constantsOf(String type) {
        var constants =
                Named.all(
                        Class.forName(
                                        Skill.class.getModule(),
                                        Skill.class.getPackageName() + "." + type)
                                .asSubclass(Named.class));
        return constants.stream()
                .collect(
                        toMap(
                                Named::value,
                                constant -> constant.name().orElseThrow(),
                                (first, _) -> first));
    }

    private static String messageRow(MessageType type) {
        var names =
                type.aceNames().stream()
                        .map(name ->
                                "`" + name + (MessageType.named(name).contains(type) ? "`" : "`*"))
                        .collect(joining(", "));
        var envelope = type.sender() == Sender.SERVER ? "game event" : "game action";
        var bare = type.sender() == Sender.SERVER ? "from the server" : "from the client";
        return "| %s | `%s` | %s | %s |\n"
                .formatted(
                        names.isEmpty() ? "none" : names,
                        type,
                        MessageType.hex(type.code()),
                        type.hasInnerType() ? envelope : bare);
    }
}
