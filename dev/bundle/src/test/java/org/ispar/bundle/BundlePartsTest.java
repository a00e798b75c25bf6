package org.ispar.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The parts; {@code scripts/smoke-test} tries a whole bundle. */
class BundlePartsTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, linux-x64, linux",
        "Linux, aarch64, linux-arm64, linux-arm64",
        "Mac OS X, x86_64, macos-x64, macos",
        "Mac OS X, aarch64, macos-arm64, macos-arm64",
        "Windows 11, amd64, windows-x64, windows"
    })
    void aBundleHasOnlyItsOwnNativeCode(
            String system, String processor, String name, String natives) throws IOException {
        var platform = BundlePlatform.of(system, processor);
        var all =
                Stream.of(
                        "linux",
                        "linux-arm32",
                        "linux-arm64",
                        "macos",
                        "macos-arm64",
                        "windows",
                        "windows-x86",
                        "desktop");

        assertThat(platform.name()).isEqualTo(name);
        assertThat(platform.needs("lwjgl-3.jar")).isTrue();
        assertThat(all.filter(each -> platform.needs("lwjgl-3-natives-" + each + ".jar")))
                .containsExactly(natives, "desktop");
    }

    @Test
    void aPlatformWithNoNativeCodeIsRefused() {
        assertThatThrownBy(() -> BundlePlatform.of("Windows 11", "aarch64"))
                .hasMessageContaining("no native code for Windows 11 on aarch64");
    }

    @Test
    void anIconFileSaysWhereItsImageIs() {
        var png = new byte[] {(byte) 0x89, 0x50};

        assertThat(HexFormat.of().formatHex(IconFormats.ico(png)))
                .isEqualTo(
                        "000001000100"
                                + "00000000"
                                + "01002000"
                                + "02000000"
                                + "16000000"
                                + "8950");
        assertThat(HexFormat.of().formatHex(IconFormats.icns(png)))
                .isEqualTo("69636e73" + "00000012" + "69633038" + "0000000a" + "8950");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aZipKeepsPermissionsTimesAndWhatLinksPointAt(@TempDir Path folder) throws IOException {
        var bin = Files.createDirectories(folder.resolve("my bundle/bin"));
        var program = Files.writeString(bin.resolve("ispar"), "run");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        Files.setLastModifiedTime(program, FileTime.fromMillis(1_767_225_600_000L));
        Files.createSymbolicLink(bin.resolve("link"), Path.of("ispar"));

        FileTrees.zip(folder.resolve("my bundle"), folder.resolve("bundle.zip"));
        FileTrees.unzip(folder.resolve("bundle.zip"), folder.resolve("out"));

        var unpacked = folder.resolve("out/my bundle/bin/ispar");
        assertThat(unpacked).isExecutable().hasContent("run");
        assertThat(Files.getLastModifiedTime(unpacked))
                .isEqualTo(Files.getLastModifiedTime(program));
        assertThat(unpacked.resolveSibling("link")).hasContent("run");
    }
}
