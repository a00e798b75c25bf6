package org.ispar.fuzz;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.stream.Stream;
import org.ispar.commands.settings.SettingsFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

class SettingsFuzzTest {
    private static final Allowance ALLOWANCE = new Allowance(1 << 20, 1 << 10);

    @TempDir static Path scratch;

    static Stream<byte[]> seeds() {
        var usual =
                "{\"schema\": 1, \"values\": {\"ui.scale\": 1.5, \"name\": \"\\u00c6 \\n\", \"on\": true}}";
        return Stream.of(
                usual.getBytes(UTF_8),
                usual.getBytes(UTF_16),
                "{\"schema\": 1, \"values\": {\"half\": \"\\ud800\", \"none\": null}}"
                        .getBytes(UTF_8),
                "{\"schema\": 1e999, \"values\": ".getBytes(UTF_8),
                new byte[] {0, 0, (byte) 0xFF, (byte) 0xFE, 0, 0, 0, '{'},
                new byte[] {0, 0, 0, '{', 0x7F, 0, 0, 0},
                ("{\"deep\": " + "[".repeat(2000)).getBytes(UTF_8),
                "{\"schema\": 2, \"values\": [{}], \"more\": null}".getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest
    void anyFileIsReadOrIsKeptWithAWarning(byte[] input) throws Throwable {
        ALLOWANCE.check(input.length, () -> load(input));
    }

    private static void load(byte[] input) throws IOException {
        var file = Files.write(scratch.resolve("settings.json"), input);
        var warnings = new ArrayList<String>();
        var settings = new SettingsFile(file, warnings::add);
        if (warnings.isEmpty()) {
            settings.update(values -> values.put("added", "yes"));
            assertThat(new SettingsFile(file, warnings::add).all()).isEqualTo(settings.all());
            assertThat(warnings).isEmpty();
        } else {
            var kept = Files.exists(file) ? file : scratch.resolve("settings.json.damaged");
            assertThat(Files.readAllBytes(kept)).isEqualTo(input);
            Files.delete(kept);
        }
    }
}
