package org.ispar.commands.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.commands.line.Command;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;

class ReferenceTest {
    private static final String TABLES_BEGIN = "\n## ";

    /** When it fails, copy {@code target/commands.md} over the page. */
    @Test
    void thePageOfCommandsIsTheRealList() throws IOException {
        var page = TestData.projectRoot().resolve("docs/commands.md");
        var right = new StringBuilder(Files.readString(page).split(TABLES_BEGIN, 2)[0]);
        for (var topic : BuiltIns.topics()) {
            if (!topic.commands().isEmpty()) {
                right.append(TABLES_BEGIN)
                        .append(topic.title())
                        .append("\n\n| command | also | does |\n|---|---|---|\n");
                topic.commands().forEach(command -> right.append(row(command)));
            }
        }
        Files.writeString(
                Files.createDirectories(TestData.projectRoot().resolve("target"))
                        .resolve("commands.md"),
                right);

        assertThat(page).hasContent(right.toString());
    }

    @Test
    void noNameOrShortFormStandsForTwoCommands() {
        var commands = BuiltIns.topics().stream().flatMap(topic -> topic.commands().stream());

        assertThat(
                        commands.flatMap(command ->
                                Stream.concat(
                                        Stream.of(command.name()), command.shortForms().stream())))
                .doesNotHaveDuplicates();
    }

    private static String row(Command command) {
        return "| `%s`%s | %s | %s |\n"
                .formatted(
                        command.usage().replace("|", "\\|"),
                        command.isRetail() ? " †" : "",
                        command.shortForms().stream()
                                .map(form -> "`" + form + "`")
                                .collect(Collectors.joining(" ")),
                        command.summary());
    }
}
