package org.ispar.window.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.fixtures.TestData;
import org.ispar.window.scene.Quality;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowPreferencesTest {
    private static final Quality USUAL = new Quality(3, true, true, 0.8f);

    @TempDir Path folder;

    @Test
    void aValueThatMakesNoSenseIsNamedAndHasItsDefault() {
        var settings = settings(Map.of("frame-cap", "fast", "shadows", "no", "volume", "0.5"));

        assertThat(WindowPreferences.faultsIn(settings))
                .containsExactly(
                        "frame-cap in window.json must be a number, not below 0, so it has its default",
                        "shadows in window.json must be on or off, so it has its default");
        assertThat(WindowPreferences.of(settings, USUAL))
                .isEqualTo(new WindowPreferences(1, 60, new Quality(3, true, true, 0.5f)));
    }

    @Test
    void theOptionsPanelsAutoIsTheDefaultAndNoFault() {
        var settings = settings(Map.of("shadows", "auto", "antialiasing", "auto"));

        assertThat(WindowPreferences.faultsIn(settings)).isEmpty();
        assertThat(WindowPreferences.of(settings, USUAL).quality()).isEqualTo(USUAL);
    }

    @Test
    void aNumberOutOfRangeCountsAsTheNearest() {
        var settings = settings(Map.of("view-distance", "99"));

        assertThat(WindowPreferences.faultsIn(settings)).isEmpty();
        assertThat(WindowPreferences.of(settings, USUAL).quality().landblocksAround()).isEqualTo(8);
    }

    @Test
    void theFirstReleasesSettingsKeepTheirMeaning() throws IOException {
        var kept = TestData.projectRoot().resolve("dev/kept/0.1.0/settings/window.json");
        var settings =
                new SettingsFile(Files.copy(kept, folder.resolve("window.json")), Assertions::fail);

        assertThat(WindowPreferences.faultsIn(settings)).isEmpty();
        assertThat(WindowPreferences.of(settings, USUAL))
                .isEqualTo(new WindowPreferences(1.25f, 30, new Quality(2, false, false, 0.5f)));
    }

    private SettingsFile settings(Map<String, String> values) {
        var settings = new SettingsFile(folder.resolve("window.json"), Assertions::fail);
        settings.update(saved -> saved.putAll(values));
        return settings;
    }
}
