package org.ispar.cli.export.content;

import org.ispar.core.identity.WeenieClassId;
import org.ispar.protocol.message.vendor.Ware;
import org.jspecify.annotations.Nullable;

/**
 * One class in a vendor's list.
 *
 * @param stock {@link Ware#UNLIMITED} for the vendor's own goods; a number is mostly what players
 *     sold
 * @param value of one, if it was told
 */
public record Offer(WeenieClassId wcid, int stock, @Nullable Integer value, Sighting seen) {
    public static Offer of(Ware ware, Sighting seen) {
        var weenie = ware.weenie();
        return new Offer(
                weenie.wcid(),
                ware.amount(),
                DescriptionFacts.forOne(weenie.value(), weenie),
                seen);
    }

    public boolean isUnlimited() {
        return stock == Ware.UNLIMITED;
    }

    /** Of two offers of one class, the vendor's own, or else the first seen. */
    Offer or(Offer other) {
        boolean isBetter =
                isUnlimited() == other.isUnlimited()
                        ? other.seen.isBefore(seen)
                        : other.isUnlimited();
        return isBetter ? other : this;
    }
}
