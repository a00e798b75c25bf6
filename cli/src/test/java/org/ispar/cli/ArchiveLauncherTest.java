package org.ispar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * The {@code bin/ispar} of the archive and the bundle, with Javas that only say how they were
 * called.
 */
@DisabledOnOs(OS.WINDOWS)
class ArchiveLauncherTest {
    @TempDir Path folder;
    private BareMachine machine;

    @BeforeEach
    void unpack() throws IOException {
        machine = new BareMachine(folder);
        machine.copyScriptsTo(folder.resolve("my games"));
        machine.script(
                "my games/bin/ispar",
                Files.readString(TestData.projectRoot().resolve("cli/src/dist/bin/ispar")));
    }

    @Test
    void aJreWillDoButAJdkComesFirst() throws Exception {
        machine.java("jre", "25.0.1", "echo JRE", "java");
        machine.environment.put("JAVA_HOME", folder.resolve("jre").toString());
        assertThat(launch().out()).isEqualTo("JRE\n");

        machine.java(".jdks/jdk", "25.0.1", "echo JDK", "java", "javac");
        assertThat(launch().out()).isEqualTo("JDK\n");
    }

    @Test
    void withNoJavaItSaysWhatToDo() throws Exception {
        assertThat(launch().err()).contains("no Java 25 found", "use the bundle");
    }

    @Test
    void aBundleUsesItsOwnRuntimeCacheAndTuningAndPassesArgumentsWhole() throws Exception {
        machine.java("my games/lib/runtime", "25.0.1", "printf '%s\\n' \"$@\"", "java");

        assertThat(launch().out().lines())
                .contains(
                        "-XX:+UseSerialGC",
                        "-XX:AOTCache=" + folder.toRealPath().resolve("my games/lib/app/start.aot"))
                .endsWith("console", "a&b *");
    }

    private Invocation launch() throws Exception {
        return machine.run(folder.resolve("my games/bin/ispar").toString(), "console", "a&b *");
    }
}
