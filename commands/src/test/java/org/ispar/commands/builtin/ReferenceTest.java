package org.ispar.commands.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;

class ReferenceTest {
    @Test
    void theManualListsEveryCommandAsHelpDoes() {
        var rows =
                BuiltIns.topics().stream()
                        .flatMap(topic -> topic.commands().stream())
                        .map(command ->
                                "| `"
                                        + command.usage().replace("|", "\\|")
                                        + "` | "
                                        + command.summary()
                                        + " |");

        assertThat(TestData.projectRoot().resolve("docs/console.md"))
                .content()
                .contains(rows.toList());
    }
}
