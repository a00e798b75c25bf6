package org.ispar.world.events;

import org.ispar.world.Event;
import org.ispar.world.player.HouseOffer;

/** Fires when a sale marker shows its terms: when it is used, and after a purchase or a payment. */
public interface HouseOffered extends Event {
    /** The terms. */
    HouseOffer offer();
}
