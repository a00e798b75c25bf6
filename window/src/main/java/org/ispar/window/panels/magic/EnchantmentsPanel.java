package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.text;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.dat.record.magic.SpellEntry;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Enchantment;

/** The spells in force, those that end soonest first. */
public final class EnchantmentsPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "enchantments",
                    "Effects",
                    PanelSpec.Kind.WINDOW,
                    280,
                    PanelPosition.topRight(152, 72),
                    "F6");

    private final SpellSlots spells;

    public EnchantmentsPanel(SpellSlots spells) {
        this.spells = spells;
    }

    /** Cooldowns are kept as enchantments, but are no spells. */
    static List<Enchantment> inForce(WorldSnapshot world) {
        return world.player().enchantments().stream()
                .filter(spell -> !spell.type().has(EnchantmentType.COOLDOWN))
                .sorted(
                        Comparator.comparingLong(spell ->
                                spell.timeLeft().map(Duration::toSeconds).orElse(Long.MAX_VALUE)))
                .toList();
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
    public View view(WorldSnapshot world) {
        return list(160, inForce(world).stream().map(this::line).toList(), "No spell is on you.");
    }

    private View line(Enchantment enchantment) {
        var id = enchantment.spell();
        var iconsAndSpells = spells.iconsAndSpells();
        boolean isHarmful =
                iconsAndSpells
                        .spell(id)
                        .filter(spell -> !spell.is(SpellEntry.BENEFICIAL))
                        .isPresent();
        return entry(
                        false,
                        slot(iconsAndSpells.tileOf(id)),
                        text(iconsAndSpells.nameOf(id))
                                .in(isHarmful ? ThemeColour.BAD : ThemeColour.TEXT)
                                .grow(),
                        faint(enchantment.timeLeft().map(Formats::clock).orElse("lasting")))
                .with(MouseActions.NONE.telling(id, () -> spells.sheet(id)));
    }
}
