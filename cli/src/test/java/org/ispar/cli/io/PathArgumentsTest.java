package org.ispar.cli.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.cli.Invocation.ispar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ispar.client.home.UserFolders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PathArgumentsTest {
    @TempDir Path folder;

    @Test
    void wildcardsMatchInAnyPartInOrderAndNothingElseIsSpecial() throws IOException {
        for (var name :
                List.of("b/[1].pcap", "a/[2].pcap", "a/1.pcap", "a/.hidden.pcap", "a/notes.txt")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.createFile(folder.resolve(name));
        }

        assertThat(PathArguments.all(folder + "/*/[?].pcap"))
                .containsExactly(folder.resolve("a/[2].pcap"), folder.resolve("b/[1].pcap"));
        assertThat(PathArguments.all(folder + "/a/*.pcap"))
                .containsExactly(folder.resolve("a/1.pcap"), folder.resolve("a/[2].pcap"));
        assertThat(PathArguments.all(folder + "/?/notes.txt"))
                .containsExactly(folder.resolve("a/notes.txt"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileWithAWildcardInItsNameIsItself() throws IOException {
        Files.createFile(folder.resolve("ab"));
        var odd = Files.createFile(folder.resolve("a?"));

        assertThat(PathArguments.all(odd.toString())).containsExactly(odd);
    }

    @Test
    void aWildcardThatMatchesNothingSaysSo() {
        var run = ispar("replay", folder + "/*.pcap");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("*.pcap: no file matches this wildcard");
    }

    @Test
    void aTildeIsTheHomeFolderInEveryFlag() {
        var missing = UserFolders.home().resolve("no such folder of Ispar's").toString();

        assertThat(ispar("dat", "list", "--dats=~/no such folder of Ispar's").err())
                .contains(missing);
        assertThat(ispar("replay", "~/no such folder of Ispar's").err()).contains(missing);
        assertThat(PathArguments.one("~backup")).hasToString("~backup");
    }

    @Test
    void onWindowsAQuoteAtTheEndWasABackslash() {
        assertThat(PathArguments.repaired("my caps\"", true)).isEqualTo("my caps\\");
        assertThat(PathArguments.repaired("my caps\"", false)).isEqualTo("my caps\"");
    }

    @Test
    void argumentsThatSuchAQuoteSwallowedAreExplainedAndNotShown() {
        assertThatThrownBy(() -> PathArguments.repaired("ac\" -v hunter2", true))
                .hasMessageContaining("Leave out that backslash")
                .hasMessageNotContaining("hunter2");
    }
}
