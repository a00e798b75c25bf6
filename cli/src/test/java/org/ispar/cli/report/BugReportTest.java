package org.ispar.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.ispar.cli.Invocation;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BugReportTest {
    @TempDir Path home;

    @Test
    void itHasTheSystemThePluginsTheDatsAndEarlierFailuresWithTheirTraces() throws IOException {
        Files.createFile(Files.createDirectory(home.resolve("plugins")).resolve("Mine.java"));
        ispar("", "", "run", "missing.java");

        var report = ispar("", "", "bug-report", "--dats", TestData.dat(""));

        assertThat(report.exit()).isZero();
        assertThat(report.out())
                .contains(System.getProperty("java.runtime.version"), System.getProperty("os.name"))
                .contains("Mine.java", "client_portal.dat: ")
                .contains(": ispar run", "can't read missing.java", "at org.ispar.");
    }

    @Test
    void aRunWithNoTroubleLeavesNoLog() {
        assertThat(ispar("", "", "serve", "--check").exit()).isZero();

        assertThat(home).isEmptyDirectory();
    }

    @Test
    void noPasswordReachesTheLogHoweverItCame() throws IOException {
        var bot =
                Files.writeString(
                        home.resolve("Leak.java"),
                        "void main() { throw new IllegalStateException(\"with secret-one\"); }");

        ispar("secret-one", "", "run", bot);
        ispar("", "", "-a", "me", "-v", "secret-two", "--replay", "secret-two");
        ispar("", "", "console", "--password", "secret-three");
        ispar("", "", "-a", "me", "-v", "half", "secret-four");
        ispar("", "passwrd secret-five\n", "console");

        assertThat(home.resolve("cache/ispar.log"))
                .content(UTF_8)
                .contains("may hold a password", "at Leak.main")
                .doesNotContain("secret");
        assertThat(ispar("", "", "bug-report").out())
                .contains("at Leak.main")
                .doesNotContain("secret");
    }

    @Test
    void norDoesOneThatOnlyALoginHasSeen() throws IOException {
        var bot =
                Files.writeString(
                        home.resolve("Own.java"),
                        """
                        void main() {
                            try {
                                Ispar.connect(ConnectOptions.server("127.0.0.1", "me", "secret").withDats(Path.of("none")));
                            } catch (ConnectionException e) {
                                throw new IllegalStateException("with secret");
                            }
                        }
                        """);

        ispar("", "", "run", bot);

        assertThat(home.resolve("cache/ispar.log"))
                .content(UTF_8)
                .contains("at Own.main")
                .doesNotContain("secret");
    }

    private Invocation ispar(String password, String typed, Object... arguments) {
        return Invocation.piping(
                typed.getBytes(UTF_8),
                Map.of("ISPAR_HOME", home.toString(), "ISPAR_PASSWORD", password),
                arguments);
    }
}
