package org.ispar.world.player.house;

import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.CellId;
import org.ispar.core.terms.HouseType;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.house.AvailableHouses;
import org.ispar.protocol.message.house.GuestList;
import org.ispar.protocol.message.house.HouseData;
import org.ispar.protocol.message.house.HouseProfile;
import org.ispar.protocol.message.house.HouseStatus;
import org.ispar.protocol.message.house.UpdateRentPayment;
import org.ispar.protocol.message.house.UpdateRentTime;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.HouseChanged;
import org.ispar.world.events.HouseOffered;
import org.ispar.world.player.HouseGuests;
import org.ispar.world.player.HouseOffer;
import org.ispar.world.player.HousesForSale;
import org.ispar.world.player.Housing;
import org.ispar.world.player.OwnedHouse;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Keeps the latest message of each kind about houses, so the size of a message bounds it. */
public final class HouseSubject implements Subject {
    private static final StateKey<Optional<OwnedHouseView>> OWNED =
            new StateKey<>(Optional.empty());
    private static final StateKey<Optional<OfferView>> OFFER = new StateKey<>(Optional.empty());
    private static final StateKey<Optional<GuestsView>> GUESTS = new StateKey<>(Optional.empty());
    private static final StateKey<Optional<AvailableHouses>> FOR_SALE =
            new StateKey<>(Optional.empty());

    /** As a snapshot shows it. */
    public static Housing view(PlayerState state) {
        return new Told(
                state.get(OWNED).map(OwnedHouse.class::cast),
                state.get(OFFER).map(HouseOffer.class::cast),
                state.get(GUESTS).map(HouseGuests.class::cast),
                state.get(FOR_SALE)
                        .map(list -> new Vacancies(list.type(), list.total(), list.locations())));
    }

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        switch (event) {
            case HouseData house -> context.set(OWNED, Optional.of(new OwnedHouseView(house)));
            case HouseStatus _ -> {
                context.set(OWNED, Optional.empty());
                context.set(GUESTS, Optional.empty());
            }
            case UpdateRentTime(var start) ->
                    context.change(OWNED, owned -> owned.map(house -> house.inPeriodFrom(start)));
            case UpdateRentPayment(var rent) ->
                    context.change(
                            OWNED,
                            owned ->
                                    owned.map(house ->
                                            house.withRent(house.message().rentTime(), rent)));
            case HouseProfile profile -> {
                var offer = new OfferView(profile);
                context.set(OFFER, Optional.of(offer));
                context.emit(world -> new HouseOfferedEvent(world, offer));
            }
            case GuestList guests -> context.set(GUESTS, Optional.of(new GuestsView(guests)));
            case AvailableHouses list -> context.set(FOR_SALE, Optional.of(list));
            default -> {}
        }
    }

    @Override
    public void compare(WorldVersion before, WorldVersion after, SubjectContext context) {
        if (!before.get(OWNED).equals(after.get(OWNED))) {
            context.emit(world ->
                    new HouseChangedEvent(
                            world, view(before.state()).owned(), view(after.state()).owned()));
        }
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        world.get(OWNED).map(OwnedHouseView::message).ifPresent(out::event);
        world.get(OFFER).map(OfferView::message).ifPresent(out::event);
        world.get(GUESTS).map(GuestsView::message).ifPresent(out::event);
        world.get(FOR_SALE).ifPresent(out::event);
    }

    private record Told(
            Optional<OwnedHouse> owned,
            Optional<HouseOffer> offer,
            Optional<HouseGuests> guests,
            Optional<HousesForSale> forSale)
            implements Housing {}

    private record Vacancies(HouseType type, int count, List<CellId> places)
            implements HousesForSale {}

    private record HouseOfferedEvent(WorldSnapshot world, HouseOffer offer)
            implements HouseOffered {}

    private record HouseChangedEvent(
            WorldSnapshot world, Optional<OwnedHouse> before, Optional<OwnedHouse> after)
            implements HouseChanged {}
}
