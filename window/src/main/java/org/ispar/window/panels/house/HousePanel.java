package org.ispar.window.panels.house;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.client.Recall;
import org.ispar.commands.text.HouseText;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.HouseType;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.ServerAnswer;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.HousesForSale;
import org.ispar.world.player.OwnedHouse;

/** The account's house with its guests, and where houses are for sale. */
public final class HousePanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec("house", "House", PanelSpec.Kind.WINDOW, 330, PanelPosition.top(0, 112));
    private static final List<HouseType> TYPES =
            List.of(HouseType.APARTMENT, HouseType.COTTAGE, HouseType.VILLA, HouseType.MANSION);
    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.ENGLISH)
                    .withZone(ZoneId.systemDefault());

    private enum Tab {
        HOME,
        GUESTS,
        FOR_SALE
    }

    private final PanelActions actions;
    private final ServerAnswer<Optional<OwnedHouse>> owned;
    private final ServerAnswer<HousesForSale> forSale;
    private final GuestsTab guests;
    private Tab tab = Tab.HOME;
    private HouseType wanted = HouseType.COTTAGE;

    public HousePanel(PanelActions actions) {
        this.actions = actions;
        owned = new ServerAnswer<>(actions, bot -> bot.house().queryOwned());
        forSale = new ServerAnswer<>(actions, bot -> bot.house().queryForSale(wanted));
        guests = new GuestsTab(actions);
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public void opened() {
        owned.refresh();
        guests.refresh();
        forSale.refresh();
    }

    @Override
    public View view(WorldSnapshot world) {
        return column(
                tabs(tab, next -> tab = next), tab == Tab.FOR_SALE ? market(world) : own(world));
    }

    private View own(WorldSnapshot world) {
        boolean isAnswered = owned.get(world).isPresent();
        return world.player()
                .housing()
                .owned()
                .map(house -> tab == Tab.HOME ? home(house) : guests.view(world))
                .orElseGet(() ->
                        remark(
                                isAnswered
                                        ? "You have no house. To buy one, use the crystal in front of it."
                                        : owned.whyNone()));
    }

    private View home(OwnedHouse house) {
        Runnable abandon = () -> actions.ask(bot -> bot.house().abandon());
        return column(
                column(
                                fact(Names.of(house.type()), Formats.place(house.position())),
                                fact("Bought", DAY.format(house.bought())),
                                fact("Rent is due", DAY.format(house.rentDue())))
                        .gap(1),
                Payments.rent(house),
                house.isRentPaid() ? null : remark("Pay at the crystal in front of it."),
                grid(
                        2,
                        Stream.of(
                                        button(
                                                "Show hooks",
                                                () ->
                                                        actions.ask(bot ->
                                                                bot.house().setHooksVisible(true))),
                                        button(
                                                "Hide hooks",
                                                () ->
                                                        actions.ask(bot ->
                                                                bot.house()
                                                                        .setHooksVisible(false))),
                                        button(
                                                "Recall home",
                                                () ->
                                                        actions.act(
                                                                "Recalling",
                                                                bot -> bot.recall(Recall.HOUSE))),
                                        button(
                                                "Abandon",
                                                () ->
                                                        actions.cautions()
                                                                .ask(
                                                                        "Give the house up for good? There is no refund, and what is stored there is lost.",
                                                                        "Abandon it",
                                                                        abandon)))
                                .map(each -> each.small().grow())
                                .toList()));
    }

    private View market(WorldSnapshot world) {
        var houses = forSale.get(world).filter(listed -> listed.type().equals(wanted));

        var places = houses.map(HouseText::places).orElse(List.of());
        var count =
                houses.map(listed -> Formats.number(listed.count()) + " for sale")
                        .orElseGet(forSale::whyNone);
        return column(
                tabs(
                        TYPES.size(),
                        TYPES,
                        wanted,
                        Names::of,
                        type -> {
                            wanted = type;
                            forSale.refresh();
                        }),
                longList(180, places, place -> entry(false, text(place).grow()), count),
                faint(places.isEmpty() ? " " : count));
    }
}
