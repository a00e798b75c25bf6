package org.ispar.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogFileTest {
    @TempDir Path folder;

    @Test
    void aPasswordIsHiddenInMessagesAndTraces() {
        var log = new LogFile(() -> folder);
        log.hide("hunter");
        log.hide("hunter\t2");

        log.add(
                "got hunter\t2",
                new IOException("outer", new IllegalStateException("had hunter\t2")));

        assertThat(log.file())
                .content(UTF_8)
                .contains("IOException: outer", KnownPasswords.LEFT_OUT)
                .doesNotContain("hunter");
    }

    @Test
    void aPasswordThatIsAWordOfAMessageCannotBeToldFromTheRest() {
        var log = new LogFile(() -> folder);
        log.hide("server");
        log.hide("junit");

        log.add("the server did not answer", new IOException("no route"));

        assertThat(log.file())
                .content(UTF_8)
                .contains("no route", "at org.junit.")
                .doesNotContain("did not answer");
    }

    @Test
    void aShortPasswordCostsOnlyTheLinesInWhichItStandsAlone() {
        var log = new LogFile(() -> folder);
        log.hide("x");

        log.add("an exception", null);
        log.add("me:x", null);

        assertThat(log.file()).content(UTF_8).contains("an exception").doesNotContain("me:");
    }

    @Test
    void noTextCanPassForAnEntryOrActOnATerminal() throws IOException {
        var log = new LogFile(() -> folder);

        log.add("one\ntwo \u001B[2J", new IOException("three\nfour"));

        assertThat(Files.readAllLines(log.file()))
                .filteredOn(line -> !line.startsWith("  "))
                .hasSize(2);
        assertThat(log.file()).content(UTF_8).doesNotContain("\u001B");
    }

    @Test
    void itNeverGrowsPastTwoFiles() throws IOException {
        var log = new LogFile(() -> folder);

        for (int i = 0; i < 300; i++) {
            log.add(i + "x".repeat(100_000), null);
        }

        try (var files = Files.list(folder)) {
            assertThat(files)
                    .hasSize(2)
                    .allMatch(file -> file.toFile().length() < LogFile.MAX_BYTES + 20_000);
        }
        assertThat(log.file())
                .content(UTF_8)
                .startsWith("# Ispar's log, schema 1")
                .contains("] 299x");
    }

    @Test
    void aFolderThatCannotBeWrittenAddsNoFailure() throws IOException {
        var file = Files.writeString(folder.resolve("file"), "mine");

        new LogFile(() -> file).add("trouble", null);

        assertThat(file).hasContent("mine");
    }
}
