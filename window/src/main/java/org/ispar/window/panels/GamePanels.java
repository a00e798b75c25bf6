package org.ispar.window.panels;

import java.util.List;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.character.AllegiancePanel;
import org.ispar.window.panels.character.CharacterPanel;
import org.ispar.window.panels.character.FellowshipPanel;
import org.ispar.window.panels.items.ContainerPanel;
import org.ispar.window.panels.items.InventoryPanel;
import org.ispar.window.panels.items.ItemSlots;
import org.ispar.window.panels.magic.EnchantmentsPanel;
import org.ispar.window.panels.magic.SpellSlots;
import org.ispar.window.panels.magic.SpellbookPanel;
import org.ispar.window.panels.trade.TradePanel;
import org.ispar.window.panels.trade.VendorPanel;
import org.ispar.world.Event;
import org.ispar.world.events.ShopChanged;

/** The panels of the game's subjects, in the order in which the menu lists them. */
final class GamePanels {
    private final VendorPanel vendor;
    private final List<WindowPanel> panels;

    GamePanels(PanelActions actions, ItemSlots slots, SpellSlots spells) {
        vendor = new VendorPanel(actions, slots);
        panels =
                List.of(
                        new InventoryPanel(slots),
                        new CharacterPanel(actions),
                        new SpellbookPanel(actions, spells),
                        new EnchantmentsPanel(spells),
                        new FellowshipPanel(actions),
                        new AllegiancePanel(actions),
                        new ContainerPanel(actions, slots),
                        vendor,
                        new TradePanel(actions, slots));
    }

    List<WindowPanel> panels() {
        return panels;
    }

    /** Whether the event changes what a panel shows. Any thread may call it. */
    boolean hear(Event event) {
        if (event instanceof ShopChanged) {
            vendor.reopen();
        }
        return event instanceof ShopChanged;
    }
}
