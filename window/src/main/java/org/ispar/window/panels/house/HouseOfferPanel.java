package org.ispar.window.panels.house;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.labelled;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import org.ispar.commands.text.Names;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.HouseOffer;
import org.ispar.world.player.HousePayment;
import org.jspecify.annotations.Nullable;

/**
 * The terms of the sale marker that was just used: where a house is bought, and its rent is paid.
 */
public final class HouseOfferPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "house-offer",
                    "House",
                    PanelSpec.Kind.POPUP,
                    280,
                    PanelPosition.top(-230, 112));

    /** A player who has walked this far has left the marker. */
    private static final double READING_METRES = 12;

    private final PanelActions actions;
    private volatile boolean isShown;

    public HouseOfferPanel(PanelActions actions) {
        this.actions = actions;
    }

    /** The server has told a marker's terms. Any thread may call it. */
    public void open() {
        isShown = true;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public String title(WorldSnapshot world) {
        return world.player()
                .housing()
                .offer()
                .map(offer -> Names.of(offer.type()))
                .orElse(SPEC.title());
    }

    @Override
    public float period() {
        return 1;
    }

    @Override
    public void closed() {
        isShown = false;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var offer = world.player().housing().offer().orElse(null);
        if (offer == null || !isShown) {
            return null;
        }
        if (world.distanceTo(offer.marker()).orElse(Double.MAX_VALUE) > READING_METRES) {
            isShown = false;
            return null;
        }
        return offer.owner().isPresent() ? owned(offer) : unowned(offer);
    }

    private View owned(HouseOffer offer) {
        var question =
                "Pay "
                        + Payments.inWords(offer.rent(), HousePayment::owed)
                        + " for "
                        + offer.ownerName().orElse("its owner")
                        + "'s house?";
        return column(
                fact("Owner", offer.ownerName().orElse("Unknown")),
                Payments.rent(offer),
                button(
                                "Pay the rent",
                                () ->
                                        actions.cautions()
                                                .ask(
                                                        question,
                                                        "Pay",
                                                        () ->
                                                                actions.act(
                                                                        "Paying the rent",
                                                                        bot ->
                                                                                bot.house()
                                                                                        .payRent(
                                                                                                offer))))
                        .chosen(true)
                        .enabled(!offer.isRentPaid()));
    }

    private View unowned(HouseOffer offer) {
        var conditions = new ArrayList<View>();
        offer.minLevel()
                .ifPresent(level -> conditions.add(fact("Lowest level", Formats.number(level))));
        offer.maxLevel()
                .ifPresent(level -> conditions.add(fact("Highest level", Formats.number(level))));
        offer.minRank()
                .ifPresent(rank ->
                        conditions.add(fact("Lowest allegiance rank", Formats.number(rank))));
        offer.maxRank()
                .ifPresent(rank ->
                        conditions.add(fact("Highest allegiance rank", Formats.number(rank))));
        if (offer.requiresMonarch()) {
            conditions.add(fact("Buyer", "A monarch"));
        }
        var question =
                "Buy this house for "
                        + Payments.inWords(offer.price(), HousePayment::required)
                        + "? There is no refund.";
        return column(
                Payments.price(offer),
                labelled(
                        "Rent",
                        text(Payments.inWords(offer.rent(), HousePayment::required)).wrapped()),
                column(conditions).gap(1),
                button(
                                offer.isForSale() ? "Buy" : "Not for sale",
                                () ->
                                        actions.cautions()
                                                .ask(
                                                        question,
                                                        "Buy it",
                                                        () ->
                                                                actions.act(
                                                                        "Buying the house",
                                                                        bot ->
                                                                                bot.house()
                                                                                        .buy(
                                                                                                offer))))
                        .chosen(true)
                        .enabled(offer.isForSale()));
    }
}
