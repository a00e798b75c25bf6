package org.ispar.practice.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ispar.practice.testing.Playground;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is wrong with the saved characters, or whoever else has them, no file is lost. */
class SavingHostTest {
    private final LoopbackPractice practice = new LoopbackPractice();
    private final String alice = saved("alice");
    @TempDir private Path folder;
    private Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("characters.toml");
    }

    @Test
    void aSecondWindowSavesApartAndCannotStartOver() throws IOException {
        Files.writeString(file, alice);
        try (var _ = practice.resume(folder)) {
            playAndMake("bob");
            assertThatThrownBy(() -> practice.startOver(folder))
                    .hasMessageContaining("another window");
        }

        assertThat(file).hasContent(alice);
        assertThat(folder.resolve("characters.toml.copy")).content().contains("Alice", "Bob");

        playAndMake("carol");
        assertThat(file).content().contains("Alice", "Carol").doesNotContain("Bob");
    }

    @Test
    void eachDamagedFileIsKeptAside() throws IOException {
        var cut = alice.substring(0, alice.lastIndexOf("[[character.item]]"));
        Files.writeString(file, cut);
        practice.resume(folder).close();
        Files.write(file, new byte[] {-1, -2});
        practice.resume(folder).close();

        assertThat(folder.resolve("characters.toml.damaged")).hasContent(cut);
        assertThat(folder.resolve("characters.toml.damaged-2"))
                .hasBinaryContent(new byte[] {-1, -2});
        assertThat(file).content().startsWith("schema = 1").doesNotContain("Alice");
    }

    @Test
    void aNewerIsparsFileIsLeftAsItIs() throws IOException {
        Files.writeString(file, "schema = 2\n");

        practice.resume(folder).close();

        assertThat(file).hasContent("schema = 2\n");
        assertThat(folder.resolve("characters.toml.copy")).content().startsWith("schema = 1");
    }

    private void playAndMake(String account) throws IOException {
        var host = practice.start();
        try (var _ = SavingHost.start(() -> host, folder)) {
            host.onServer(server -> {
                assertThatCode(() -> server.restoreCharacters(saved(account)))
                        .doesNotThrowAnyException();
                return account;
            });
        }
    }

    private static String saved(String account) {
        var playground = new Playground();
        playground.enter(account);
        return playground.server().saveCharacters();
    }
}
