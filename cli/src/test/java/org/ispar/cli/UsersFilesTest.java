package org.ispar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every flag and command that writes where the user says. */
class UsersFilesTest {
    @TempDir Path folder;

    @ParameterizedTest
    @CsvSource({
        "console --record FILE, mine.pcapng, ''",
        "console, mine.pcapng, save-capture FILE",
        "run BOT --record FILE, mine.pcapng, ''",
        "dat extract 0x01000110 --dats DATS --out FOLDER, 0x01000110.bin, ''",
        "dat image 0x06007609 --dats DATS --out FOLDER, 0x06007609.png, ''",
        "dat icon --icon 0x0600761A --dats DATS --out FILE, mine.png, ''",
        "dat practice --out FOLDER, client_portal.dat, ''"
    })
    void nothingOverwritesAFileUnasked(String command, String name, String typed)
            throws IOException {
        var file = Files.writeString(folder.resolve(name), "mine");
        var bot =
                Files.writeString(
                        folder.resolve("Bot.java"), "void main() { Ispar.connect().close(); }");
        var arguments =
                Arrays.stream(command.split(" "))
                        .<Object>map(word ->
                                switch (word) {
                                    case "FILE" -> file;
                                    case "FOLDER" -> folder;
                                    case "BOT" -> bot;
                                    case "DATS" -> TestData.dat("");
                                    default -> word;
                                })
                        .toArray();

        var run = Invocation.piping(typed.replace("FILE", file.toString()), arguments);

        assertThat(file).hasContent("mine");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out() + run.err()).contains(name);
    }
}
