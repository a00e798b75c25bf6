package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.slot;

import java.time.Duration;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** The few spells that end soonest, as icons under the vitals. */
public final class EnchantmentStrip implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "enchantment-strip",
                    "Effect icons",
                    PanelSpec.Kind.BARE,
                    0,
                    PanelPosition.topLeft(8, 106));
    private static final int SHOWN = 6;

    private final SpellSlots spells;

    public EnchantmentStrip(SpellSlots spells) {
        this.spells = spells;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public float period() {
        return 1;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var icons =
                EnchantmentsPanel.inForce(world).stream()
                        .limit(SHOWN)
                        .map(enchantment -> {
                            var id = enchantment.spell();
                            return slot(spells.iconsAndSpells()
                                            .tileOf(id)
                                            .badged(
                                                    enchantment
                                                            .timeLeft()
                                                            .map(EnchantmentStrip::brief)
                                                            .orElse("")))
                                    .with(MouseActions.NONE.telling(id, () -> spells.sheet(id)));
                        })
                        .toList();
        return icons.isEmpty() ? null : grid(SHOWN, icons);
    }

    private static String brief(Duration left) {
        if (left.toHours() > 1) {
            return left.toHours() + "h";
        }
        return left.toMinutes() > 0 ? left.toMinutes() + "m" : left.toSeconds() + "s";
    }
}
