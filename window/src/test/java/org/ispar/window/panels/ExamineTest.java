package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.ispar.core.terms.EquipMask;
import org.ispar.window.panels.items.ExaminePanel;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamineTest {
    @TempDir private Path folder;

    @Test
    void aThingIsShownWithItsMaterial() {
        try (var at = new PanelDriver(folder)) {
            at.world.give(at.bot, "Garnet", 1);

            examine(at, at.thing("Garnet"));

            assertThat(at.words("examine"))
                    .contains("Red Garnet", "Workmanship")
                    .doesNotContain("Garnet");
        }
    }

    @Test
    void aWareKeepsItsAppraisal() {
        try (var at = new PanelDriver(folder)) {
            var vendor = at.bot.world().nearest(Filters.named("Torvald")).orElseThrow();
            var weapon =
                    at.bot.openShop(vendor).await().wares().stream()
                            .map(Shop.Ware::item)
                            .filter(Filters.fits(EquipMask.MELEE_WEAPON))
                            .findAny()
                            .orElseThrow();

            examine(at, weapon);

            assertThat(at.words("examine")).contains(weapon.name(), "Damage", "Speed");
        }
    }

    private static void examine(PanelDriver at, ClientObject thing) {
        ((ExaminePanel) at.panel("examine")).examine(thing);
        at.settle();
    }
}
