package org.ispar.cli.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunTest {
    @TempDir Path folder;

    @Test
    void aCompactFileWithAnyNameAndNoImportsGetsTheCommandLinesAccount() throws IOException {
        var bot =
                Files.writeString(
                        folder.resolve("my-bot.java"),
                        """
                        \uFEFFvoid main(String[] arguments) throws Exception {
                            Files.writeString(Path.of(arguments[0]), Ispar.connect().world().player().name());
                        }
                        """);

        assertThat(ispar("run", "--account", "cora", bot, folder.resolve("name")).exit()).isZero();
        assertThat(folder.resolve("name")).hasContent("Cora");
    }

    @Test
    void aProgramReplaysACaptureWithNoImports() throws IOException {
        var program =
                Files.writeString(
                        folder.resolve("Count.java"),
                        """
                        void main(String[] arguments) throws IOException {
                            try (var replay = Replay.open(Path.of(arguments[0]))) {
                                replay.playToEnd();
                                replay.sessions().getFirst().world().player().attribute(Attribute.FOCUS);
                            }
                        }
                        """);

        assertThat(
                        ispar("run", program, TestData.projectRoot().resolve("samples/town.pcap"))
                                .exit())
                .isZero();
    }

    @Test
    void aListenerKnowsTheCommandLineToo() throws IOException {
        var bot =
                Files.writeString(
                        folder.resolve("Asker.java"),
                        """
                        void main(String[] arguments) {
                            try (var bot = Ispar.connect()) {
                                bot.on(ChatHeard.class, _ -> Files.writeString(Path.of(arguments[0]), Ispar.options().toString()));
                                bot.say("hello").await();
                            }
                        }
                        """);

        ispar("run", "--account", "cora", bot, folder.resolve("options"));

        assertThat(folder.resolve("options")).hasContent("cora at the practice world");
    }

    @Test
    void aFailureNamesTheBotsOwnLine() throws IOException {
        var bot =
                Files.writeString(
                        folder.resolve("Other.java"),
                        """
                        // A class of its own, in a package.
                        package my.bots;

                        public class Talker {
                            public static void main(String[] arguments) {
                                Ispar.connect().say("").await();
                            }
                        }
                        """);

        var run = ispar("run", bot);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).startsWith("ispar: " + bot + ":6: ").hasLineCount(1);
    }

    @Test
    void aCompileErrorShowsItsLineAsItWasWritten() throws IOException {
        var run =
                ispar(
                        "run",
                        Files.writeString(
                                folder.resolve("Typo.java"), "void main() { Ispar.conect(); }"));

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err())
                .contains("Typo.java:1: cannot find symbol", "    void main() { Ispar.conect(); }")
                .doesNotContain("import");
    }

    @Test
    void aFileThatABotCannotWriteIsNamedWithTheCause() throws IOException {
        var taken = Files.createFile(folder.resolve("taken.csv"));

        var run = ispar("run", TestData.projectRoot().resolve("examples/Mule.java"), taken);

        assertThat(run.exit()).isOne();
        assertThat(run.err().strip())
                .endsWith(taken + ": it already exists")
                .doesNotContain("Exception");
    }

    @Test
    void aFileWithNoMainIsToldSo() throws IOException {
        assertThat(
                        ispar(
                                        "run",
                                        Files.writeString(
                                                folder.resolve("Idle.java"), "class Idle {}"))
                                .err())
                .contains("has no main method");
    }
}
