package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.Search;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;

/** The spells in force: the harmful first, then those that end soonest, and the surpassed last. */
public final class EnchantmentsPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "enchantments",
                    "Effects",
                    PanelSpec.Kind.WINDOW,
                    300,
                    PanelPosition.topLeft(8, 150),
                    "F6");

    private enum Tab {
        ALL,
        HELPFUL,
        HARMFUL
    }

    private final SpellSlots spells;
    private final Search search = new Search();
    private Tab tab = Tab.ALL;

    public EnchantmentsPanel(SpellSlots spells) {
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
    public View view(WorldSnapshot world) {
        var all = Effect.inForce(world, spells.iconsAndSpells());
        var words = search.words();
        var listed =
                all.stream()
                        .filter(effect ->
                                tab == Tab.ALL || effect.isHarmful() == (tab == Tab.HARMFUL))
                        .filter(effect ->
                                words.isEmpty()
                                        || Search.matches(
                                                words,
                                                spells.iconsAndSpells()
                                                                .nameOf(
                                                                        effect.enchantment()
                                                                                .spell())
                                                        + " "
                                                        + effect.change()))
                        .toList();
        return column(
                tabs(tab, next -> tab = next),
                row(search.view().grow(), faint(listed.size() + " of " + all.size())),
                longList(
                        246,
                        listed,
                        this::line,
                        all.isEmpty() ? "No spell is on you." : "No spell matches."));
    }

    private View line(Effect effect) {
        var id = effect.enchantment().spell();
        var table = spells.iconsAndSpells();
        boolean isSurpassed = effect.isSurpassed();
        var colour = effect.isHarmful() ? ThemeColour.BAD : ThemeColour.TEXT;
        return entry(
                        false,
                        slot(table.tileOf(id).dimmed(isSurpassed)),
                        column(
                                        text(table.nameOf(id))
                                                .in(isSurpassed ? ThemeColour.FAINT : colour),
                                        faint(
                                                isSurpassed
                                                        ? "Surpassed by a stronger spell"
                                                        : effect.change()))
                                .gap(0)
                                .grow(),
                        faint(
                                effect.enchantment()
                                        .timeLeft()
                                        .map(Formats::clock)
                                        .orElse("lasting")))
                .with(MouseActions.NONE.telling(id, () -> spells.sheet(id)));
    }
}
