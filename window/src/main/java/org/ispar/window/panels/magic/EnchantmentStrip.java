package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.toggle;

import java.time.Duration;
import java.util.ArrayList;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** The most urgent of the spells in force, as icons under the vitals. A button unfolds them all. */
public final class EnchantmentStrip implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "enchantment-strip",
                    "Effect icons",
                    PanelSpec.Kind.BARE,
                    0,
                    PanelPosition.topLeft(8, 106));
    private static final int SHOWN = 6;
    private static final int UNFOLDED_COLUMNS = 15;

    private final SpellSlots spells;
    private boolean isUnfolded;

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
        var effects = Effect.inForce(world, spells.iconsAndSpells());
        int hidden = effects.size() - SHOWN;
        var cells = new ArrayList<View>();
        if (hidden > 0) {
            cells.add(
                    new View.Sized(
                            toggle(
                                    isUnfolded ? "Less" : "+" + hidden,
                                    isUnfolded,
                                    on -> isUnfolded = on),
                            46,
                            36));
        }
        effects.stream()
                .limit(isUnfolded ? effects.size() : SHOWN)
                .map(this::icon)
                .forEach(cells::add);
        return cells.isEmpty() ? null : grid(UNFOLDED_COLUMNS, cells);
    }

    private View icon(Effect effect) {
        var id = effect.enchantment().spell();
        return slot(spells.iconsAndSpells()
                        .tileOf(id)
                        .badged(
                                effect.enchantment()
                                        .timeLeft()
                                        .map(EnchantmentStrip::brief)
                                        .orElse("")))
                .with(MouseActions.NONE.telling(id, () -> spells.sheet(id)));
    }

    private static String brief(Duration left) {
        if (left.toHours() > 1) {
            return left.toHours() + "h";
        }
        return left.toMinutes() > 0 ? left.toMinutes() + "m" : left.toSeconds() + "s";
    }
}
