package org.ispar.world.player.trade;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.player.Trade;
import org.ispar.world.store.GuidList;

/** A trade as it stands. Any change of what is offered voids both acceptances. */
public record TradeState(
        ObjectGuid partner,
        GuidList offered,
        GuidList partnerOffered,
        boolean isAccepted,
        boolean isAcceptedByPartner)
        implements Trade {
    /** No more than a character can carry, which is under 400. Past this, more are left out. */
    static final int MAX_OFFERED = 1_024;

    static TradeState with(ObjectGuid partner) {
        return new TradeState(partner, GuidList.EMPTY, GuidList.EMPTY, false, false);
    }

    TradeState adding(ObjectGuid item, boolean byPlayer) {
        var side = byPlayer ? offered : partnerOffered;
        var longer =
                side.contains(item) || side.size() == MAX_OFFERED
                        ? side
                        : side.with(side.size(), item);
        return new TradeState(
                partner,
                byPlayer ? longer : offered,
                byPlayer ? partnerOffered : longer,
                false,
                false);
    }

    TradeState without(ObjectGuid item) {
        return new TradeState(
                partner, offered.without(item), partnerOffered.without(item), false, false);
    }

    TradeState answered(ObjectGuid who, boolean accepts) {
        boolean byPartner = who.equals(partner);
        return new TradeState(
                partner,
                offered,
                partnerOffered,
                byPartner ? isAccepted : accepts,
                byPartner ? accepts : isAcceptedByPartner);
    }

    TradeState unaccepted() {
        return new TradeState(partner, offered, partnerOffered, false, false);
    }
}
