package org.ispar.window.panels.trade;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.items.ItemSlots;
import org.ispar.window.panels.view.Draft;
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

/** The open shop: its wares, and a counter on which things to sell are laid. */
public final class VendorPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "vendor", "Shop", PanelSpec.Kind.POPUP, 320, PanelPosition.top(-230, 112));
    private static final float LIST_HEIGHT = 250;

    /** A player who has walked this far has left the shop. */
    private static final double SHOPPING_METRES = 12;

    private final PanelActions actions;
    private final ItemSlots slots;
    private final Draft count = Draft.of(5);
    private final Set<ObjectGuid> counter = new LinkedHashSet<>();
    private ObjectGuid vendor = ObjectGuid.NONE;
    private ObjectGuid chosen = ObjectGuid.NONE;
    private boolean isSelling;

    /** The vendor whose shop the player has closed or left. */
    private volatile ObjectGuid dismissed = ObjectGuid.NONE;

    public VendorPanel(PanelActions actions, ItemSlots slots) {
        this.actions = actions;
        this.slots = slots;
    }

    /**
     * The server has no word for closing a shop, so a closed panel waits for the vendor to show its
     * wares again. Any thread may call it.
     */
    public void reopen() {
        dismissed = ObjectGuid.NONE;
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
            return null;
        }
        if (!shop.vendor().equals(vendor)) {
            vendor = shop.vendor();
            isSelling = false;
            counter.clear();
        }
        return column(
                        tabs(
                                2,
                                List.of(false, true),
                                isSelling,
                                selling -> selling ? "Sell" : "Wares",
                                selling -> isSelling = selling),
                        isSelling ? selling(world, shop) : buying(world, shop))
                .with(MouseActions.NONE.onDrop(draggable -> lay(world, shop, draggable)));
    }

    @Override
    public void closed() {
        dismissed = vendor;
        vendor = ObjectGuid.NONE;
    }

    private View buying(WorldSnapshot world, Shop shop) {
        var ware =
                shop.wares().stream()
                        .filter(one -> one.item().guid().equals(chosen))
                        .findFirst()
                        .orElse(null);
        int wanted = wanted();
        Runnable buy =
                () -> {
                    if (ware != null && wanted() > 0) {
                        buy(ware, wanted());
                    }
                };
        boolean inPyreals = shop.currency().isEmpty();
        var total =
                wanted == 0
                        ? "Type a number from 1 up."
                        : ware == null
                                ? ""
                                : Formats.number(ware.price(wanted))
                                        + (inPyreals ? " pyreals" : " tokens");
        boolean isTooDear =
                ware != null && inPyreals && ware.price(wanted) > world.player().pyreals();
        return column(
                list(
                        LIST_HEIGHT,
                        shop.wares().stream().map(this::wareRow).toList(),
                        "Nothing is for sale."),
                row(
                        field(count, "1", buy).wide(52),
                        text(total)
                                .in(isTooDear || wanted == 0 ? ThemeColour.BAD : ThemeColour.ACCENT)
                                .grow(),
                        button("Buy", buy)
                                .chosen(true)
                                .enabled(ware != null && wanted > 0)
                                .wide(80)),
                faint("You have " + Formats.number(world.player().pyreals()) + " pyreals."));
    }

    private View wareRow(Shop.Ware ware) {
        var item = ware.item();
        var stock = ware.stock().isPresent() ? Formats.brief(ware.stock().getAsInt()) : "";
        return entry(
                        item.guid().equals(chosen),
                        slot(SlotContent.of(item).badged(stock)),
                        text(item.displayName()).grow(),
                        text(Formats.number(ware.price(1))).in(ThemeColour.ACCENT))
                .with(
                        slots.looking(item)
                                .onClick(() -> chosen = item.guid())
                                .onUse(() -> buy(ware, 1))
                                .dragging(new Draggable.Ware(ware)));
    }

    private void buy(Shop.Ware ware, int number) {
        actions.act(bot -> bot.buy(ware, number));
    }

    private int wanted() {
        var typed = count.text().strip();
        if (typed.isEmpty()) {
            return 1;
        }
        return typed.matches("[0-9]{1,5}") ? Integer.parseInt(typed) : 0;
    }

    private View selling(WorldSnapshot world, Shop shop) {
        counter.removeIf(guid -> !world.isCarried(guid));
        var items = counter.stream().flatMap(guid -> world.object(guid).stream()).toList();
        long total = items.stream().mapToLong(item -> shop.offerFor(item).orElse(0)).sum();
        var rows =
                items.stream()
                        .map(item ->
                                entry(
                                                false,
                                                slot(SlotContent.of(item)),
                                                text(item.displayName()).grow(),
                                                text(Formats.number(shop.offerFor(item).orElse(0)))
                                                        .in(ThemeColour.ACCENT),
                                                button("×", () -> counter.remove(item.guid()))
                                                        .small())
                                        .with(slots.looking(item)))
                        .toList();
        return column(
                list(LIST_HEIGHT, rows, "Drag things here to sell them."),
                row(
                        text(Formats.number(total) + " pyreals").in(ThemeColour.ACCENT).grow(),
                        button("Sell all", () -> actions.act(bot -> bot.sell(items)))
                                .chosen(true)
                                .enabled(!items.isEmpty())
                                .wide(80)),
                faint("You have " + Formats.number(world.player().pyreals()) + " pyreals."));
    }

    private void lay(WorldSnapshot world, Shop shop, Draggable draggable) {
        if (draggable instanceof Draggable.Item(var item, int number)
                && world.isCarried(item.guid())) {
            if (shop.offerFor(item).isEmpty()) {
                slots.moves().refuse(title(world) + " doesn't buy " + item.displayName() + ".");
            } else if (number < item.stackSize()) {
                actions.ask(bot -> bot.split(item, number), this::lay);
            } else {
                lay(item);
            }
        } else if (!(draggable instanceof Draggable.Ware)) {
            slots.moves().refuse("Only what you carry can be sold.");
        }
    }

    private void lay(ClientObject item) {
        counter.add(item.guid());
        isSelling = true;
    }
}
