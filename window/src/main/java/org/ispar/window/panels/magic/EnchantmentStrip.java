package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.slot;

import java.time.Duration;
import org.ispar.window.panels.desk.Panel;
import org.ispar.window.panels.desk.Place;
import org.ispar.window.panels.desk.Spec;
import org.ispar.window.panels.view.Handling;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** The few spells that end soonest, as icons under the vitals. */
public final class EnchantmentStrip implements Panel {
    private static final Spec SPEC =
            new Spec("enchantment-strip", "Effect icons", Spec.Kind.BARE, 0, Place.topLeft(8, 106));
    private static final int SHOWN = 6;

    private final Spells spells;

    public EnchantmentStrip(Spells spells) {
        this.spells = spells;
    }

    @Override
    public Spec spec() {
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
                            return slot(spells.artwork()
                                            .tileOf(id)
                                            .badged(
                                                    enchantment
                                                            .timeLeft()
                                                            .map(EnchantmentStrip::brief)
                                                            .orElse("")))
                                    .with(Handling.NONE.telling(id, () -> spells.sheet(id)));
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
