package org.ispar.world.player;

import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.terms.HouseType;

/** The houses of one size that nobody owns. */
public interface HousesForSale {
    /** The size. */
    HouseType type();

    /** How many there are. */
    int count();

    /** The cells in which their markers stand. One cell may have several. */
    List<CellId> places();
}
