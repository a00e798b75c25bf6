package org.ispar.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.cli.Invocation.ispar;
import static org.ispar.cli.Invocation.piping;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class PlayCommandTest {
    @Test
    void bothOfTheRetailClientsSpellingsAreUnderstood() {
        var ace =
                RetailFlags.takeFrom(
                        List.of("-a", "me", "-v", "-h:x", "-h", "localhost:9010", "--dats", "ac"));
        var gdle =
                RetailFlags.takeFrom(
                        List.of(
                                "-h",
                                "localhost",
                                "-p",
                                "9010",
                                "-a",
                                "me:-h:x",
                                "-rodat",
                                "off",
                                "--dats",
                                "ac"));

        assertThat(ace)
                .isEqualTo(gdle)
                .isEqualTo(
                        new RetailFlags(
                                List.of("--dats", "ac", "--account=me", "--server=localhost:9010"),
                                "-h:x"));
        assertThat(ace.toString()).doesNotContain("-h:x");
    }

    @Test
    void noMistakeEchoesThePassword() {
        for (var line :
                List.of(
                        "-a me -v open sesame -h 127.0.0.1:1",
                        "-a me:sesame -h",
                        "-v sesame -h 127.0.0.1:1",
                        "-a me:sesame -h 127.0.0.1 -p none",
                        "play -a me:sesame -p 1",
                        "-a -v sesame -h 127.0.0.1:1")) {
            var run = ispar((Object[]) line.split(" ", -1));

            assertThat(run.exit()).as(line).isEqualTo(2);
            assertThat(run.out() + run.err()).isNotEmpty().doesNotContain("sesame");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayItSaysSoAndOpensTheConsole() {
        var run = piping("where\n");

        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("there is no display, so this is the console");
        assertThat(run.out()).contains("0xA9B4");
    }

    @Test
    void aCaptureThatIsNotThereIsNamed() {
        var run = ispar("play", "--replay", "nowhere.pcap");

        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("nowhere.pcap");
    }

    @Test
    void aLaunchersPasswordThatHasSwallowedTheHostIsRefused() {
        assertThatThrownBy(
                        () -> RetailFlags.takeFrom(List.of("-a", "me", "-v", "abc -h host:9000")))
                .hasMessageContaining("-h HOST")
                .hasMessageNotContaining("abc");
    }
}
