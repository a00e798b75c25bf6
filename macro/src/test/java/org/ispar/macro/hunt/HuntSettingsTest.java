package org.ispar.macro.hunt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ispar.fixtures.TestData;
import org.ispar.macro.MacroFileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HuntSettingsTest {
    @TempDir Path folder;

    @Test
    void theExampleFileHoldsTheDefaults() throws IOException {
        var example = HuntSettings.read(TestData.projectRoot().resolve("examples/hunt.toml"));

        assertThat(example).usingRecursiveComparison().isEqualTo(HuntSettings.defaults());
    }

    @Test
    void aFileFromNotepadReadsAsACleanOne() throws IOException {
        var file =
                Files.writeString(
                        folder.resolve("a.toml"),
                        "\uFEFFschema = 1\r\n[survival]\r\nheal-below = 75\r\n");

        assertThat(HuntSettings.read(file).healBelow).isEqualTo(0.75);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    [survival];heal-below = 50 | schema
                    schema = 2 | schema
                    schema = 1;[survival];heal-bellow = 50 | :3:
                    schema = 1;[survival];heal-below = 150 | :3:
                    schema = 1;;[combat];style = "spoon" | :4:
                    schema = 1;[[monsters]];name = "(" | :3:
                    schema = 1;buffs = [ | :2:
                    """)
    void aMistakeIsNamed(String lines, String cause) {
        assertThatThrownBy(() -> HuntSettings.parse("a.toml", lines.replace(';', '\n')))
                .isInstanceOf(MacroFileException.class)
                .hasMessageContainingAll("a.toml", cause);
    }
}
