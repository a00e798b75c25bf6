package org.ispar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The real launcher in a checkout of its own, with a Java and a Maven that only say how they were
 * called.
 */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir Path folder;
    private BareMachine machine;
    private Path checkout;

    @BeforeEach
    void layOutACheckout() throws IOException {
        checkout = folder.resolve("my checkout");
        machine = new BareMachine(folder);
        machine.copyScriptsTo(checkout);
        for (var file : List.of("ispar", "pom.xml", "cli/pom.xml", "dev/codegen/pom.xml")) {
            Files.createDirectories(checkout.resolve(file).getParent());
            Files.copy(
                    TestData.projectRoot().resolve(file),
                    checkout.resolve(file),
                    StandardCopyOption.COPY_ATTRIBUTES);
        }
        Files.writeString(
                Files.createDirectories(checkout.resolve("cli/src/main")).resolve("Main.java"), "");
        Files.createDirectories(checkout.resolve("dev/codegen/src/main"));
        machine.script("jdk/bin/javac", "");
        machine.script(
                "jdk/bin/java", "echo \"$(pwd -P)\"; for last; do :; done; echo \"$last\"; cat");
        Files.writeString(
                folder.resolve("jdk/release"), "IMPLEMENTOR=\"Test\"\nJAVA_VERSION=\"25.0.1\"\n");
        machine.script(
                "bin/mvn",
                """
                case "$*" in *--version) exit ;; esac
                echo build >> "$HOME/builds"; echo "Maven's chatter"; cat > /dev/null
                [ ! -e "$HOME/broken" ] || exit 1
                mkdir -p cli/target/quick; : > cli/target/quick/cli-1.jar; printf %s "$PWD/pom.xml" > cli/target/quick/classpath.txt
                """);
        Files.createSymbolicLink(folder.resolve("bin/ispar"), Path.of("../my checkout/ispar"));
    }

    @Test
    void itRunsThroughASymlinkInTheCallersFolderAndKeepsTheBuildOffStandardOutput()
            throws Exception {
        var run = launch();

        assertThat(run.out().lines())
                .containsExactly(folder.toRealPath().toString(), "two words", "typed");
        assertThat(run.err()).contains("building");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cli/src/main/Main.java", "cli/pom.xml", "dev/codegen/pom.xml"})
    void mavenStartsOnlyAfterAChange(String changed) throws Exception {
        launch();
        assertThat(launch().err()).isEmpty();
        assertThat(builds()).hasSize(1);

        Files.setLastModifiedTime(
                checkout.resolve(changed), FileTime.from(Instant.now().plusSeconds(5)));
        launch();

        assertThat(builds()).hasSize(2);
    }

    @Test
    void aFailedBuildShowsItsLogAndIsTriedAgain() throws Exception {
        Files.createFile(folder.resolve("broken"));
        var run = launch();
        Files.delete(folder.resolve("broken"));

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("Maven's chatter", "the build failed");
        assertThat(launch().exit()).isZero();
    }

    @Test
    void aReplayGetsTheParallelCollectorUnlessTheUserChoseOne() throws Exception {
        machine.script("jdk/bin/java", "printf '%s\\n' \"$@\" | grep 'Use.*GC'");

        assertThat(launch("replay", "-Xmx128m").out().lines())
                .containsExactly("-XX:+UseParallelGC");
        assertThat(launch("replay", "-Xmx128m -XX:+UseZGC").out().lines())
                .containsExactly("-XX:+UseZGC");
    }

    private List<String> builds() throws IOException {
        return Files.readAllLines(folder.resolve("builds"));
    }

    private Invocation launch() throws Exception {
        return launch("two words", "");
    }

    private Invocation launch(String argument, String javaOptions) throws Exception {
        machine.environment.put("JAVA_HOME", folder.resolve("jdk").toString());
        machine.environment.put("ISPAR_JAVA_OPTS", javaOptions);
        return machine.run(folder.resolve("bin/ispar").toString(), argument);
    }
}
