package org.ispar.client;

import java.util.Map;

/** What came of refilling spell components at a vendor. It is immutable. */
public interface Refill {
    /** How many of each were bought. */
    Map<SpellComponent, Integer> bought();

    /** The pyreals paid. */
    long price();

    /**
     * How many of each are still wanted, because the vendor has no more or the price limit was
     * reached.
     */
    Map<SpellComponent, Integer> lacking();
}
