package org.ispar.world.player;

import java.util.List;
import org.ispar.core.terms.HouseType;

/** What a house costs to buy and to keep. */
public interface HouseTerms {
    /** Its size. */
    HouseType type();

    /** What it is bought with. */
    List<HousePayment> price();

    /** What each period costs, and how much of the present one is paid. */
    List<HousePayment> rent();

    /** Whether the server asks no rent for this period. */
    boolean isRentFree();

    /** Whether nothing is owed for this period. */
    default boolean isRentPaid() {
        return isRentFree() || rent().stream().allMatch(payment -> payment.owed() == 0);
    }
}
