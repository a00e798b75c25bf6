package org.ispar.client.abilities;

import java.util.List;
import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.core.terms.HouseType;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.HouseGuests;
import org.ispar.world.player.HouseOffer;
import org.ispar.world.player.HousesForSale;
import org.ispar.world.player.OwnedHouse;

/**
 * Buying, keeping and sharing a house. What the server tells stays in {@code player().housing()}.
 * Hooks and storage chests are containers, and {@link Recalls} goes home.
 *
 * <p>A change to who may enter gives the guest list as it then is. Asking for what is already so
 * succeeds.
 */
public interface Houses {
    /** Asks for the house of the character's account; empty if it has none. */
    Action<Optional<OwnedHouse>> queryOwned();

    /** Asks where houses of a size are for sale. */
    Action<HousesForSale> queryForSale(HouseType type);

    /** Walks up to a sale marker, and reads its terms. See {@code Filters.houseMarker()}. */
    Action<HouseOffer> offer(ClientObject marker);

    /**
     * Buys a house at the price of an offer, with exactly that much. It is impossible if the price
     * has changed, if trade notes can't make the sum without a loss, or if the character carries
     * more than are needed of a thing that doesn't stack.
     */
    Action<OwnedHouse> buy(HouseOffer offer);

    /**
     * The same, with things that the caller has chosen for some parts of the price. The server
     * takes what it needs of them, coins before trade notes, and gives no change.
     */
    Action<OwnedHouse> buy(HouseOffer offer, List<ClientObject> payment);

    /**
     * Pays all that is owed for this period, choosing as {@link #buy(HouseOffer)} does, and gives
     * the new terms. Anyone may pay for anyone's house.
     */
    Action<HouseOffer> payRent(HouseOffer offer);

    /** Pays as much of the rent as some things cover. The server gives no change. */
    Action<HouseOffer> payRent(HouseOffer offer, List<ClientObject> payment);

    /**
     * Gives the house up for good, with no refund. What is stored there is lost to the character.
     */
    Action<WorldSnapshot> abandon();

    /** Asks who may enter. */
    Action<HouseGuests> queryGuests();

    /** Lets a character in, who need not be online. */
    Action<HouseGuests> addGuest(String name);

    /** Takes a guest off the list, and puts it out if it is there. */
    Action<HouseGuests> removeGuest(String name);

    /** Empties the guest list. */
    Action<HouseGuests> removeAllGuests();

    /** Whether a character may use the storage. One that may becomes a guest. */
    Action<HouseGuests> setStorage(String name, boolean allowed);

    /** Whether each of the present guests may use the storage. */
    Action<HouseGuests> setStorageForAll(boolean allowed);

    /** Whether the owner's allegiance may enter. */
    Action<HouseGuests> setAllegianceEntry(boolean allowed);

    /** Whether the owner's allegiance may use the storage. One that may can also enter. */
    Action<HouseGuests> setAllegianceStorage(boolean allowed);

    /** Whether anyone may enter. Closing puts out all who aren't guests. */
    Action<HouseGuests> setOpen(boolean open);

    /** Whether empty hooks show. While they don't, using a hook uses what hangs on it. */
    Action<WorldSnapshot> setHooksVisible(boolean visible);

    /** Puts a character off the property. */
    Action<WorldSnapshot> boot(String name);

    /** Puts everyone else off the property, and gives their names. */
    Action<List<String>> bootEveryone();
}
