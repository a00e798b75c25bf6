package org.ispar.cli.windows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The parts that need no Windows. */
class WindowsTextTest {
    private static final List<String> EXPANDED = List.of("-v", "README.md");

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 8192, 100_000})
    void aConsoleGetsWholeCharactersHoweverTheBytesAreCut(int size) throws IOException {
        var text = "├─ Crème 🐀\n".repeat(2_000);
        var bytes = text.getBytes(UTF_8);
        var shown = new StringBuilder();

        try (var console = new DecodingOutput(shown::append)) {
            for (int at = 0; at < bytes.length; at += size) {
                console.write(bytes, at, Math.min(size, bytes.length - at));
            }
        }

        assertThat(shown).hasToString(text);
    }

    @Test
    void theArgumentsAreThoseAfterTheMainClassOrTheNativeLauncher() {
        assertThat(
                        WindowsArguments.programsOwn(
                                List.of("java", "-cp", "*", "Main", "-v", "*.md"),
                                "Main",
                                false,
                                EXPANDED))
                .containsExactly("-v", "*.md");
        assertThat(
                        WindowsArguments.programsOwn(
                                List.of("ispar.exe", "-v", "Main"), "Main", true, EXPANDED))
                .containsExactly("-v", "Main");
    }

    @Test
    void aCommandLineWithoutTheMainClassLeavesThemAlone() {
        assertThat(
                        WindowsArguments.programsOwn(
                                List.of("java", "@arguments"), "Main", false, EXPANDED))
                .isEqualTo(EXPANDED);
    }
}
