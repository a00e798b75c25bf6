package org.ispar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.ispar.cli.io.Streams;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LostOutputTest {
    static List<List<String>> commands() {
        return List.of(
                List.of("replay", TestData.ace("sessions/town.pcap").toString(), "--messages"),
                List.of("dat", "list", "--dats", TestData.dat("").toString()),
                List.of("decode"),
                List.of("serve", "--print-world"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aReaderThatHasHadEnoughEndsTheCommandQuietly(List<String> command) {
        assertThat(failingWith("Broken pipe", command)).isEqualTo(new Invocation(0, "", ""));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aFullDiskIsAFailure(List<String> command) {
        var run = failingWith("No space left on device", command);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err().lines())
                .containsExactly("ispar: can't write the output: No space left on device");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs /dev/full")
    void aBotWhoseOutputIsLostFails(@TempDir Path folder) throws Exception {
        var bot = Files.writeString(folder.resolve("Hi.java"), "void main() { IO.println(1); }");

        var process =
                Child.builder(Main.class, 256, "run", bot.toString())
                        .redirectOutput(new File("/dev/full"))
                        .start();

        assertThat(process.errorReader().readAllAsString()).contains("can't write the output");
        assertThat(process.waitFor()).isOne();
    }

    private static Invocation failingWith(String reason, List<String> command) {
        return failingWith(reason, command, "4af7000046340f8000000100\n");
    }

    private static Invocation failingWith(String reason, List<String> command, String input) {
        var out =
                new OutputStream() {
                    @Override
                    public void write(int value) throws IOException {
                        throw new IOException(reason);
                    }
                };
        var err = new ByteArrayOutputStream();
        var in = new ByteArrayInputStream(input.getBytes(UTF_8));
        int exit = new Main(Streams.of(in, out, err, Map.of())).run(command.toArray(String[]::new));
        return new Invocation(exit, "", err.toString(UTF_8));
    }

    @Test
    void aScriptThatIsLeftHalfDoneForWantOfAReaderFails() {
        var run = failingWith("Broken pipe", List.of("console"), "where\ndrop bow\n");

        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("can't write the output");
    }

    @Test
    void aBotStopsWhenItsReaderHasGone(@TempDir Path folder) throws Exception {
        var bot =
                Files.writeString(
                        folder.resolve("Hi.java"), "void main() { while (true) IO.println(1); }");
        var process = Child.builder(Main.class, 256, "run", bot.toString()).start();
        process.getInputStream().close();

        assertThat(process.errorReader().readAllAsString()).contains("can't write the output");
        assertThat(process.waitFor()).isOne();
    }
}
