package org.ispar.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Set;
import org.ispar.cli.io.Streams;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
                .containsOnlyOnce("\nExample");
        assertThat(ispar(name, "--version").out()).startsWith("ispar ");
    }

    @ParameterizedTest
    @CsvSource({
        "help, --help",
        "-h, --help",
        "/?, --help",
        "help replay, replay --help",
        "play -h, play --help",
        "dat list -h, dat list --help",
        "help dat list, dat list --help"
    })
    void helpIsGivenHoweverItIsAskedFor(String asked, String spelledOut) {
        var help = ispar((Object[]) asked.split(" "));

        assertThat(help.out()).startsWith("Usage: ");
        assertThat(help).isEqualTo(ispar((Object[]) spelledOut.split(" ")));
    }

    @Test
    void afterOtherFlagsAnHIsStillTheHost() {
        assertThat(ispar("-a", "me", "-h").err()).contains("-h needs a value");
    }

    @Test
    void aSwarmsHelpLeavesOutTheFlagThatItRefuses() {
        assertThat(ispar("swarm", "--help").out())
                .contains("--account")
                .doesNotContain("--character");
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
                .isEqualToIgnoringNewLines(
                        "ispar: can't read missing.java: no such file or folder");
        assertThat(ispar("run", "--verbose", "missing.java").err()).contains("at org.ispar.");
    }

    @Test
    void aNumberWithAUnitIsRefusedInPlainWords() {
        var run = ispar("replay", "--until", "20s", "any.pcap");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("'20s' is not a number");
    }

    @Test
    void aFlagAfterABotSaysHowToPassItOn() {
        assertThat(ispar("run", "Any.java", "--rounds", "3").err()).contains("put -- before it");
    }

    @Test
    void aPluginThatIsRunIsToldWhereItGoes() {
        var run = ispar("run", TestData.projectRoot().resolve("examples/KillCounter.java"));

        assertThat(run.err()).contains("is a plugin, not a bot");
    }
}
