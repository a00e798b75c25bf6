package org.ispar.client.house;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.body.BodyTask;
import org.ispar.client.items.Stacks;
import org.ispar.client.use.Uses;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.house.BuyHouse;
import org.ispar.protocol.message.house.HouseProfile;
import org.ispar.protocol.message.house.HouseTransaction;
import org.ispar.protocol.message.house.PayRent;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.HouseOffer;
import org.ispar.world.player.HousePayment;
import org.ispar.world.player.OwnedHouse;

/**
 * The steps at a sale marker. ACE refuses a short payment in silence, and takes rent even for a
 * house that has no owner, so the terms are read again and checked first.
 */
final class HouseDeals {
    /** ACE sends the new owner's terms 3 s after a purchase, and knows the owner only from then. */
    private static final Duration HANDOVER = Duration.ofSeconds(5);

    private static final Predicate<Remark> MAY_NOT_BUY =
            Phrases.words("You already own a house", "Your account must be at least ")
                    .or(
                            Phrases.codes(
                                    WeenieError.YOU_MUST_BE_ABOVE_LEVEL_NAMED_TO_BUY_HOUSE,
                                    WeenieError.YOU_MUST_BE_AT_OR_BELOW_LEVEL_NAMED_TO_BUY_HOUSE,
                                    WeenieError.YOU_MUST_BE_MONARCH_TO_PURCHASE_DWELLING,
                                    WeenieError
                                            .YOU_MUST_BE_ABOVE_ALLEGIANCE_RANK_NAMED_TO_BUY_HOUSE,
                                    WeenieError
                                            .YOU_MUST_BE_AT_OR_BELOW_ALLEGIANCE_RANK_NAMED_TO_BUY_HOUSE,
                                    WeenieError.YOU_MUST_WAIT_TO_PURCHASE_HOUSE));
    private static final Predicate<Remark> RENT_REFUSED =
            Phrases.words(
                    "The maintenance has already been paid",
                    "The owner of this house currently owns multiple");

    private HouseDeals() {}

    static CompletableFuture<HouseOffer> offer(BodyTask body, ClientObject marker) {
        Checks.require(
                Filters.houseMarker().test(marker),
                "The " + marker.name() + " is no house's sale marker.");
        var shown = new AtomicBoolean();
        body.task()
                .on(
                        HouseProfile.class,
                        profile ->
                                shown.compareAndSet(
                                        false, profile.crystal().equals(marker.guid())));
        return Uses.use(body, marker)
                .thenCompose(_ -> body.settle(_ -> shown.get()))
                .thenApply(world ->
                        world.player()
                                .housing()
                                .offer()
                                .filter(_ -> shown.get())
                                .orElseThrow(() ->
                                        Failures.refused(
                                                "The " + marker.name() + " shows no house.")));
    }

    static CompletableFuture<OwnedHouse> buy(
            BodyTask body, HouseOffer seen, List<ClientObject> chosen) {
        return again(body, seen)
                .thenCompose(offer -> {
                    Checks.require(
                            offer.isForSale(),
                            offer.ownerName()
                                    .map(owner -> "That house belongs to " + owner + ".")
                                    .orElse("That house is not for sale."));
                    Checks.require(
                            offer.price().equals(seen.price()),
                            "The price has changed. Read the offer again.");
                    return setAside(body, HouseFunds.covering(body.world(), offer.price(), chosen));
                })
                .thenCompose(payment ->
                        body.task()
                                .ask(
                                        deal("the purchase", new BuyHouse(seen.marker(), payment))
                                                .takingUpTo(HANDOVER)
                                                .doneBy(
                                                        HouseProfile.class,
                                                        profile ->
                                                                profile.crystal()
                                                                                .equals(
                                                                                        seen
                                                                                                .marker())
                                                                        && profile.owner()
                                                                                .equals(
                                                                                        body
                                                                                                .guid()))
                                                .refusedBy(MAY_NOT_BUY)))
                .thenCompose(_ ->
                        body.task()
                                .until(
                                        "the purchase",
                                        HANDOVER,
                                        world -> world.player().housing().owned().isPresent()))
                .thenApply(world -> world.player().housing().owned().orElseThrow());
    }

    static CompletableFuture<HouseOffer> payRent(
            BodyTask body,
            HouseOffer seen,
            Function<List<HousePayment>, List<HouseFunds.Share>> choice) {
        return again(body, seen)
                .thenCompose(offer -> {
                    Checks.require(
                            offer.owner().isPresent(),
                            "Nobody owns that house, so it has no rent to pay.");
                    Checks.require(
                            offer.owner().equals(seen.owner()),
                            "The house has changed hands. Read the offer again.");
                    Checks.require(
                            !offer.isRentPaid(),
                            "The rent is paid for this period, and can't be paid ahead.");
                    return setAside(body, choice.apply(offer.rent()));
                })
                .thenCompose(payment ->
                        body.task()
                                .ask(
                                        deal("the rent", new PayRent(seen.marker(), payment))
                                                .doneBy(
                                                        HouseProfile.class,
                                                        profile ->
                                                                profile.crystal()
                                                                        .equals(seen.marker()))
                                                .endingAtFence()
                                                .refusedBy(RENT_REFUSED)))
                .thenApply(answer -> answer.world().player().housing().offer().orElseThrow());
    }

    private static Request deal(String what, GameAction payment) {
        return Request.immediate(what, payment)
                .sentOnce()
                .refusedBy(
                        HouseTransaction.class,
                        end -> !end.error().equals(WeenieError.NONE),
                        HouseTransaction::error);
    }

    private static CompletableFuture<HouseOffer> again(BodyTask body, HouseOffer seen) {
        return offer(
                body,
                body.world()
                        .object(seen.marker())
                        .orElseThrow(() ->
                                Failures.impossible("That house's sale marker is not here.")));
    }

    /** Splits off the parts of stacks that the server would take too much of. */
    private static CompletableFuture<List<ObjectGuid>> setAside(
            BodyTask body, List<HouseFunds.Share> shares) {
        var payment = new ArrayList<ObjectGuid>();
        return body.task()
                .forEach(
                        shares,
                        share ->
                                (share.isWhole()
                                                ? CompletableFuture.completedFuture(share.stack())
                                                : Stacks.split(body, share.stack(), share.count()))
                                        .thenAccept(stack -> payment.add(stack.guid())))
                .thenApply(_ -> List.copyOf(payment));
    }
}
