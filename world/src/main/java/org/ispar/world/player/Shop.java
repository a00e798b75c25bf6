package org.ispar.world.player;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.world.objects.ClientObject;

/**
 * What a vendor offers. It stays open until another opens, the vendor goes or the player teleports.
 */
public interface Shop {
    /** The vendor. */
    ObjectGuid vendor();

    /** What is for sale. These objects belong to the shop, and are not among the world's. */
    List<Ware> wares();

    /** What the vendor is paid in, if not pyreals. */
    Optional<WeenieClassId> currency();

    /** What that is called, in the plural: "pyreals" for most vendors. */
    String currencyName();

    /** What the vendor would pay for a whole stack; empty if it doesn't deal in such things. */
    OptionalLong offerFor(ClientObject item);

    /** One line of the vendor's list. */
    interface Ware {
        /** A sample of what is sold; its guid is the one to buy. */
        ClientObject item();

        /** How many the vendor has; empty if there is no end to them. */
        OptionalInt stock();

        /** What some number of them cost together. */
        long price(int count);
    }
}
