package org.ispar.window.panels.trade;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.window.panels.base.Orders;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.items.ItemSlots;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;
import org.jspecify.annotations.Nullable;

/** The open shop: its wares, a cart, and a counter on which things to sell are laid. */
public final class VendorPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "vendor", "Shop", PanelSpec.Kind.POPUP, 350, PanelPosition.top(-230, 112));
    private static final float LIST_HEIGHT = 284;

    /** A player who has walked this far has left the shop. */
    private static final double SHOPPING_METRES = 12;

    private enum Tab {
        WARES,
        CART,
        SELL
    }

    private final PanelActions actions;
    private final ItemSlots slots;
    private final Cart cart = new Cart();
    private final WareList wares;
    private final Counter counter;
    private ObjectGuid vendor = ObjectGuid.NONE;
    private Tab tab = Tab.WARES;

    /**
     * Whether the cart or the counter is with the server, so that a second click deals no second
     * time.
     */
    private boolean isDealing;

    /** The vendor whose shop the player has closed or left. */
    private volatile ObjectGuid dismissed = ObjectGuid.NONE;

    public VendorPanel(PanelActions actions, ItemSlots slots) {
        this.actions = actions;
        this.slots = slots;
        wares = new WareList(actions, slots, cart);
        counter = new Counter(actions, slots);
    }

    /**
     * The server has no word for closing a shop, so a closed panel waits for the vendor to show its
     * wares again. Any thread may call it.
     */
    public void reopen() {
        dismissed = ObjectGuid.NONE;
    }

    /** Lays a thing on a vendor's counter, first opening the shop if need be. */
    public void offer(ClientObject buyer, Draggable.Item dropped) {
        if (buyer.guid().equals(vendor)) {
            takeAtOpenShop(dropped);
            return;
        }
        actions.order(
                Orders.Kind.PURSUIT,
                "Going to " + buyer.name(),
                bot -> bot.openShop(buyer),
                worked -> {
                    if (worked) {
                        reopen();
                        takeAtOpenShop(dropped);
                    }
                });
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public String title(WorldSnapshot world) {
        return world.object(vendor).map(ClientObject::name).orElse(SPEC.title());
    }

    @Override
    public float period() {
        return 1;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var shop = world.player().shop().orElse(null);
        if (shop == null || shop.vendor().equals(dismissed)) {
            vendor = ObjectGuid.NONE;
            return null;
        }
        if (world.distanceTo(shop.vendor()).orElse(0) > SHOPPING_METRES) {
            dismissed = shop.vendor();
            vendor = ObjectGuid.NONE;
            return null;
        }
        turnTo(shop);
        long funds =
                actions.bot().map(bot -> bot.funds(shop)).orElseGet(() -> world.player().pyreals());
        cart.seeFunds(funds);
        var order = cart.order(shop);
        var counts = Map.of(Tab.CART, order.size(), Tab.SELL, counter.things(world).size());
        return column(
                        tabs(
                                counts.size() + 1,
                                List.of(Tab.values()),
                                tab,
                                each -> label(each, counts.getOrDefault(each, 0)),
                                next -> tab = next),
                        switch (tab) {
                            case WARES -> wares.view(shop, funds, LIST_HEIGHT);
                            case CART -> cart(shop, order, funds);
                            case SELL -> selling(world, shop);
                        },
                        faint(
                                tab == Tab.SELL || actions.bot().isEmpty()
                                        ? "You have "
                                                + Formats.number(world.player().pyreals())
                                                + " pyreals."
                                        : "You have "
                                                + Formats.number(funds)
                                                + " "
                                                + shop.currencyName()
                                                + "."))
                .with(MouseActions.NONE.onDrop(dropped -> take(world, shop, dropped)));
    }

    @Override
    public void closed() {
        dismissed = vendor;
        vendor = ObjectGuid.NONE;
        counter.clear();
    }

    /** What was chosen at another shop is forgotten. */
    private void turnTo(Shop shop) {
        if (!shop.vendor().equals(vendor)) {
            vendor = shop.vendor();
            tab = Tab.WARES;
            wares.reset();
            cart.clear();
            counter.clear();
        }
    }

    private void takeAtOpenShop(Draggable dropped) {
        actions.bot()
                .map(Bot::world)
                .ifPresent(world ->
                        world.player()
                                .shop()
                                .ifPresent(shop -> {
                                    turnTo(shop);
                                    take(world, shop, dropped);
                                }));
    }

    private static String label(Tab tab, int count) {
        return Formats.title(tab) + (count == 0 ? "" : " (" + count + ")");
    }

    private View cart(Shop shop, Map<Shop.Ware, Integer> order, long funds) {
        long total =
                order.entrySet().stream()
                        .mapToLong(line -> line.getKey().price(line.getValue()))
                        .sum();
        var lacking = lackingComponents(shop);
        return column(
                longList(
                        LIST_HEIGHT,
                        List.copyOf(order.entrySet()),
                        line -> cartRow(line.getKey(), line.getValue()),
                        "Put wares in the cart to buy them in one deal."),
                row(
                        text(Formats.number(total) + " " + shop.currencyName())
                                .in(total > funds ? ThemeColour.BAD : ThemeColour.ACCENT)
                                .grow(),
                        lacking.isEmpty()
                                ? null
                                : button("Components", () -> lacking.forEach(cart::set))
                                        .with(
                                                MouseActions.NONE.telling(
                                                        "components",
                                                        () ->
                                                                text("Adds the components that you want and lack.")
                                                                        .wrapped())),
                        button(
                                        "Buy all",
                                        () -> {
                                            deal(
                                                    "Buying the cart",
                                                    bot -> bot.buy(order),
                                                    cart::clear);
                                            cart.send(funds);
                                        })
                                .chosen(true)
                                .enabled(!order.isEmpty() && !isDealing)
                                .wide(70)));
    }

    private View cartRow(Shop.Ware ware, int count) {
        return entry(
                        false,
                        slot(SlotContent.of(ware.item()).badged("")),
                        column(
                                        text(ware.item().displayName()),
                                        faint(
                                                Formats.number(count)
                                                        + " for "
                                                        + Formats.number(ware.price(count))))
                                .gap(0)
                                .grow(),
                        row(
                                        button("−", () -> cart.add(ware, -1)).small(),
                                        button("+", () -> cart.add(ware, 1)).small(),
                                        button("×", () -> cart.set(ware, 0)).small())
                                .gap(2))
                .with(slots.looking(ware.item()));
    }

    private Map<Shop.Ware, Integer> lackingComponents(Shop shop) {
        var found = new LinkedHashMap<Shop.Ware, Integer>();
        actions.bot()
                .ifPresent(bot ->
                        bot.components()
                                .lacking()
                                .forEach((component, count) ->
                                        shop.wares().stream()
                                                .filter(ware ->
                                                        ware.item()
                                                                .weenieClass()
                                                                .equals(component.weenieClass()))
                                                .findFirst()
                                                .ifPresent(ware -> found.put(ware, count))));
        return found;
    }

    private View selling(WorldSnapshot world, Shop shop) {
        var items = counter.things(world);
        long total = items.stream().mapToLong(item -> shop.offerFor(item).orElse(0)).sum();
        Runnable sell =
                () ->
                        counter.withStillLaid(
                                items, still -> deal("Selling", bot -> bot.sell(still), () -> {}));
        return column(
                counter.view(
                        world,
                        LIST_HEIGHT,
                        item ->
                                text(Formats.number(shop.offerFor(item).orElse(0)))
                                        .in(ThemeColour.ACCENT),
                        "Drag things here to sell them, or a pack for what is in it."),
                row(
                        text(Formats.number(total) + " pyreals").in(ThemeColour.ACCENT).grow(),
                        button("Clear", counter::clear).enabled(!items.isEmpty()),
                        button(
                                        "Sell all",
                                        () -> actions.cautions().beforeLosing("Sell", items, sell))
                                .chosen(true)
                                .enabled(!items.isEmpty() && !isDealing)
                                .wide(70)));
    }

    private void deal(String name, Function<Bot, Action<?>> deal, Runnable done) {
        if (isDealing) {
            return;
        }
        isDealing = true;
        cart.send(0);
        actions.order(
                Orders.Kind.MOVE,
                name,
                deal,
                worked -> {
                    isDealing = false;
                    if (worked) {
                        done.run();
                    }
                });
    }

    private void take(WorldSnapshot world, Shop shop, Draggable dropped) {
        if (dropped instanceof Draggable.Ware) {
            return;
        }
        counter.take(
                world,
                dropped,
                item -> {
                    if (item.flags().has(ObjectFlags.RETAINED)) {
                        return Optional.of(item.displayName() + " is retained, and can't be sold.");
                    }
                    return shop.offerFor(item).isPresent()
                            ? Optional.empty()
                            : Optional.of(
                                    title(world) + " doesn't buy " + item.displayName() + ".");
                });
        tab = Tab.SELL;
    }
}
