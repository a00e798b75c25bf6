package org.ispar.window.panels;

import java.util.List;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.character.CharacterPanel;
import org.ispar.window.panels.character.ContractsPanel;
import org.ispar.window.panels.chess.ChessPanel;
import org.ispar.window.panels.house.HouseOfferPanel;
import org.ispar.window.panels.house.HousePanel;
import org.ispar.window.panels.items.ContainerPanel;
import org.ispar.window.panels.items.InventoryPanel;
import org.ispar.window.panels.items.ItemSlots;
import org.ispar.window.panels.magic.EnchantmentsPanel;
import org.ispar.window.panels.magic.SpellSlots;
import org.ispar.window.panels.magic.SpellbookPanel;
import org.ispar.window.panels.social.AllegiancePanel;
import org.ispar.window.panels.social.FellowshipPanel;
import org.ispar.window.panels.social.FriendsPanel;
import org.ispar.window.panels.trade.SalvagePanel;
import org.ispar.window.panels.trade.TradePanel;
import org.ispar.window.panels.trade.VendorPanel;
import org.ispar.world.Event;
import org.ispar.world.events.ChessChanged;
import org.ispar.world.events.HouseOffered;
import org.ispar.world.events.ShopChanged;

/** The panels of the game's subjects, in the order in which the menu lists them. */
final class GamePanels {
    private final VendorPanel vendor;
    private final HouseOfferPanel houseOffer;
    private final ChessPanel chess;
    private final List<WindowPanel> panels;

    GamePanels(PanelActions actions, ItemSlots slots, SpellSlots spells) {
        vendor = new VendorPanel(actions, slots);
        houseOffer = new HouseOfferPanel(actions);
        chess = new ChessPanel(actions);
        var salvage = new SalvagePanel(actions, slots);
        slots.onSalvagingTool(salvage::open);
        slots.moves().onVendor(vendor::offer);
        panels =
                List.of(
                        new InventoryPanel(actions, slots),
                        new CharacterPanel(actions),
                        new SpellbookPanel(actions, spells),
                        new EnchantmentsPanel(spells),
                        new FellowshipPanel(actions),
                        new AllegiancePanel(actions),
                        new FriendsPanel(actions),
                        new ContractsPanel(actions),
                        new HousePanel(actions),
                        new ContainerPanel(actions, slots),
                        vendor,
                        new TradePanel(actions, slots),
                        salvage,
                        houseOffer,
                        chess);
    }

    List<WindowPanel> panels() {
        return panels;
    }

    /** Whether the event opens a panel. Any thread may call it. */
    boolean hear(Event event) {
        switch (event) {
            case ShopChanged _ -> vendor.reopen();
            case HouseOffered _ -> houseOffer.open();
            case ChessChanged _ -> chess.open();
            default -> {
                return false;
            }
        }
        return true;
    }
}
