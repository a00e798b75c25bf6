package org.ispar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In a process of its own, since a plugin's login uses the runtime and the log of the process. */
class PluginPasswordTest {
    @TempDir Path home;

    @Test
    void aPasswordThatAPluginLogsInWithStaysOutOfTheLog() throws Exception {
        Files.writeString(
                Files.createDirectory(home.resolve("plugins")).resolve("Mule.java"),
                """
                class Mule implements Plugin {
                    public void start(PluginContext context) {
                        try {
                            Ispar.connect(ConnectOptions.server("127.0.0.1", "me", "secret").withDats(Path.of("none")));
                        } catch (ConnectionException e) {
                            throw new IllegalStateException("with secret");
                        }
                    }
                }
                """);
        var console = Child.builder(Main.class, 256, "console");
        console.environment().put("ISPAR_HOME", home.toString());

        var process = console.redirectErrorStream(true).redirectOutput(Redirect.DISCARD).start();
        process.getOutputStream().close();
        process.waitFor();

        assertThat(home.resolve("cache/ispar.log"))
                .content(UTF_8)
                .doesNotContain("secret")
                .contains("may hold a password");
    }
}
