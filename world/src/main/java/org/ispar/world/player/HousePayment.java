package org.ispar.world.player;

import org.ispar.core.identity.WeenieClassId;

/** One kind of thing in which a price or a rent is paid. Trade notes count as pyreals. */
public interface HousePayment {
    /** The template of the things that pay it. */
    WeenieClassId weenieClass();

    /** The name of one of them. */
    String name();

    /** How many are needed in all. */
    int required();

    /** How many have been paid. */
    int paid();

    /** How many are still to pay. */
    default int owed() {
        return Math.max(0, required() - paid());
    }

    /** Some number of them in words, as in {@code 2,000 Pyreals}. */
    String describe(long count);
}
