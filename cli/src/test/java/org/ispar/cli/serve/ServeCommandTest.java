package org.ispar.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ispar.cli.Invocation;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.transport.LinkConditions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServeCommandTest {
    @Test
    void thePrintedWorldIsASoundWorldFile() {
        var check =
                Invocation.piping(
                        Invocation.ispar("serve", "--print-world").out(),
                        "serve",
                        "--world",
                        "-",
                        "--check");

        assertThat(check.exit()).isZero();
        assertThat(check.out()).startsWith("no mistakes: ");
    }

    @Test
    void eachMistakeGetsALineThatNamesTheFile(@TempDir Path folder) throws IOException {
        var file =
                Files.writeString(folder.resolve("village.toml"), "schema = 1\nnmae = \"Mine\"\n");

        var serve = Invocation.ispar("serve", "--world", file);

        assertThat(serve.exit()).isEqualTo(1);
        assertThat(serve.err().lines())
                .startsWith(
                        "ispar: " + file + ":1: the world has no 'start'",
                        "ispar: " + file + ":2: 'nmae' means nothing in the world");
    }

    @Test
    void aFolderIsNoWorld(@TempDir Path folder) {
        assertThat(Invocation.ispar("serve", "--world", folder).err())
                .contains("is a folder. Give --world a TOML file");
    }

    @Test
    void aNamedPortThatIsTakenIsAFailureWithARemedy() throws IOException {
        try (var other =
                LoopbackHost.start(
                        WorldFile.builtIn(), ServerOptions.DEFAULT, 0, LinkConditions.PERFECT)) {
            var serve = Invocation.ispar("serve", "--port", other.address().getPort());

            assertThat(serve.exit()).isEqualTo(1);
            assertThat(serve.err())
                    .contains("can't listen on UDP ports " + other.address().getPort(), "--port");
        }
    }

    @ParameterizedTest
    @CsvSource({"--loss, 10", "--loss, NaN", "--port, 65535", "--village-size, 0"})
    void aNumberOutOfRangeIsWrongUsage(String option, String value) {
        var serve = Invocation.ispar("serve", option, value);

        assertThat(serve.exit()).isEqualTo(2);
        assertThat(serve.err()).contains(option + " must be");
    }
}
