package org.ispar.window.panels.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.window.panels.view.View;
import org.ispar.window.panels.view.Views;
import org.ispar.world.WorldSnapshot;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArrangementTest {
    private record Empty(PanelSpec spec) implements WindowPanel {
        Empty(String id) {
            this(new PanelSpec(id, id, PanelSpec.Kind.WINDOW, 200, PanelPosition.topLeft(8, 8)));
        }

        @Override
        public View view(WorldSnapshot world) {
            return Views.column();
        }
    }

    private static final Empty INVENTORY = new Empty("inventory");
    private static final Empty OPTIONS = new Empty("options");

    @TempDir Path folder;

    @Test
    void theNextStartReopensWindowsButNotOptions() {
        var first = start();
        first.setOpen(INVENTORY, true);
        first.setOpen(OPTIONS, true);
        assertThat(first.isOpen(OPTIONS.spec())).isTrue();

        assertThat(start().isOpen(INVENTORY.spec())).isTrue();
        assertThat(start().isOpen(OPTIONS.spec())).isFalse();
    }

    @Test
    void aSizeIsKeptUntilTheLayoutIsReset() {
        start().resize(INVENTORY.spec(), new PanelSize(120, -30));
        assertThat(start().sizeOf(INVENTORY.spec())).isEqualTo(new PanelSize(120, -30));

        start().reset();
        assertThat(start().sizeOf(INVENTORY.spec())).isEqualTo(PanelSize.USUAL);
    }

    @Test
    void aSizeThatMakesNoSenseIsTheUsualOne() {
        for (var text : new String[] {"", "wide", "-5 0", "1 2 3", "99999999999 0"}) {
            settings().update(values -> values.put("panel.size.inventory", text));

            assertThat(start().sizeOf(INVENTORY.spec())).isEqualTo(PanelSize.USUAL);
        }
    }

    @Test
    void aFileFromBeforeSizesKeepsEverySettingWhenOneIsAdded() throws IOException {
        Files.writeString(
                folder.resolve("window.json"),
                """
                {"schema": 1, "values": {
                  "key.panel.map": "N", "ui.scale": "1.25",
                  "panel.open.inventory": "true", "panel.open.options": "true",
                  "panel.place.inventory": "1.0 0.0 -40.0 25.0"}}
                """);
        var before = settings().all();

        start().resize(INVENTORY.spec(), new PanelSize(10, 10));

        assertThat(settings().all()).containsAllEntriesOf(before);
        assertThat(start().isOpen(INVENTORY.spec())).isTrue();
        assertThat(start().isOpen(OPTIONS.spec())).isFalse();
        assertThat(start().placeOf(INVENTORY.spec())).isEqualTo(new PanelPosition(1, 0, -40, 25));
    }

    private Arrangement start() {
        return new Arrangement(new PanelSettings(settings(), Runnable::run));
    }

    private SettingsFile settings() {
        return new SettingsFile(folder.resolve("window.json"), Assertions::fail);
    }
}
