package org.ispar.window.panels.trade;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.base.Orders;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.items.ItemSlots;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.Search;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.player.Shop;
import org.jspecify.annotations.Nullable;

/** A vendor's wares by category and name, to be bought at once or put in the cart. */
final class WareList {
    static final int MAX_COUNT = 99_999;

    private static final int COLUMNS = 4;
    private static final float TAB_HEIGHT = 22;
    private static final float SEARCH_HEIGHT = 34;

    private final PanelActions actions;
    private final ItemSlots slots;
    private final Cart cart;
    private final Search search = new Search();
    private final Draft count = Draft.of(6);
    private Category category = Category.ALL;
    private ObjectGuid chosen = ObjectGuid.NONE;

    WareList(PanelActions actions, ItemSlots slots, Cart cart) {
        this.actions = actions;
        this.slots = slots;
        this.cart = cart;
    }

    void reset() {
        search.clear();
        count.set("");
        category = Category.ALL;
        chosen = ObjectGuid.NONE;
    }

    /** The height is shared by the categories, the search and the list. */
    View view(Shop shop, long funds, float height) {
        var stocked =
                shop.wares().stream()
                        .map(Category::of)
                        .collect(Collectors.toCollection(() -> EnumSet.of(Category.ALL)));
        category = stocked.contains(category) ? category : Category.ALL;
        int tabRows = stocked.size() > 2 ? Math.ceilDiv(stocked.size(), COLUMNS) : 0;
        var words = search.words();
        var wares =
                shop.wares().stream()
                        .filter(ware ->
                                category.holds(ware)
                                        && Search.matches(words, ware.item().displayName()))
                        .toList();
        var ware =
                wares.stream()
                        .filter(one -> one.item().guid().equals(chosen))
                        .findFirst()
                        .orElse(null);
        return column(
                tabRows == 0
                        ? null
                        : tabs(
                                COLUMNS,
                                List.copyOf(stocked),
                                category,
                                Formats::title,
                                next -> category = next),
                search.view(),
                longList(
                        height - SEARCH_HEIGHT - tabRows * TAB_HEIGHT,
                        wares,
                        one -> line(one, funds),
                        shop.wares().isEmpty() ? "Nothing is for sale." : "Nothing matches."),
                till(ware, funds));
    }

    private View till(Shop.@Nullable Ware ware, long funds) {
        int wanted = wanted();
        Runnable buy =
                () -> {
                    if (ware != null && wanted() > 0) {
                        buy(ware, wanted());
                    }
                };
        Runnable add =
                () -> {
                    if (ware != null) {
                        cart.add(ware, wanted);
                        count.set("");
                    }
                };
        boolean isReady = ware != null && wanted > 0;
        long price = ware == null ? 0 : ware.price(wanted);
        var total =
                wanted == 0
                        ? text("1 to " + Formats.number(MAX_COUNT)).in(ThemeColour.BAD)
                        : price(price, funds);
        return row(
                field(count, "1", buy).wide(56),
                (ware == null && wanted > 0 ? row() : total).grow(),
                button("To cart", add).enabled(isReady),
                button("Buy", buy).chosen(true).enabled(isReady).wide(70));
    }

    static View.Text price(long price, long funds) {
        return text(Formats.number(price)).in(price > funds ? ThemeColour.BAD : ThemeColour.ACCENT);
    }

    private View line(Shop.Ware ware, long funds) {
        var item = ware.item();
        var stock = ware.stock().isPresent() ? Formats.brief(ware.stock().getAsInt()) : "";
        return entry(
                        item.guid().equals(chosen),
                        slot(SlotContent.of(item).badged(stock)),
                        text(item.displayName()).grow(),
                        price(ware.price(1), funds))
                .with(
                        slots.looking(item)
                                .onClick(() -> chosen = item.guid())
                                .onUse(() -> buy(ware, 1))
                                .dragging(new Draggable.Ware(ware)));
    }

    private void buy(Shop.Ware ware, int number) {
        actions.order(
                Orders.Kind.MOVE,
                "Buying " + ware.item().displayName(),
                bot -> bot.buy(ware, number),
                _ -> {});
    }

    /** 0 for what is no such number. */
    private int wanted() {
        int typed = count.text().isBlank() ? 1 : Formats.parseCount(count.text()).orElse(0);
        return typed <= MAX_COUNT ? typed : 0;
    }
}
