package org.ispar.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Set;
import org.ispar.cli.io.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MainTest {
    static Set<String> subcommands() {
        var streams =
                Streams.of(
                        InputStream.nullInputStream(),
                        OutputStream.nullOutputStream(),
                        OutputStream.nullOutputStream(),
                        Map.of());
        return new Main(streams).commandLine(_ -> true).getSubcommands().keySet();
    }

    @ParameterizedTest
    @MethodSource("subcommands")
    void everySubcommandHasHelpWithExamplesAndAVersion(String name) {
        assertThat(ispar(name, "--help").out())
                .contains("Usage: ispar " + name)
                .contains("Example");
        assertThat(ispar(name, "--version").out()).startsWith("ispar ");
    }

    @Test
    void helpAndCompletionNameEverySubcommand() {
        assertThat(ispar("--help").out()).contains(subcommands());
        assertThat(ispar("completion").out()).contains(subcommands()).contains("complete -F");
    }

    @Test
    void wrongUsageIsExitTwoWithAHint() {
        var run = ispar("console", "--sever", "x");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("--server").contains("ispar console --help");
    }

    @Test
    void aFailureIsOneLineUnlessVerbose() {
        assertThat(ispar("run", "missing.java").err())
                .isEqualToIgnoringNewLines("ispar: can't read missing.java: no such file");
        assertThat(ispar("run", "--verbose", "missing.java").err()).contains("at org.ispar.");
    }
}
