package org.ispar.client.abilities;

import java.util.List;
import java.util.Map;
import org.ispar.client.Action;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;

/**
 * Dealing with vendors. Buying and selling are at the shop that was opened last; a character that
 * has strayed from it walks back.
 */
public interface Shopping {
    /** Walks up to a vendor, and gives its shop. */
    Action<Shop> openShop(ClientObject vendor);

    /**
     * Buys some number of a ware; more than its stock is impossible. It gives the stacks that now
     * hold what was bought, which joins carried stacks as with {@link Inventory#pickUp}, and none
     * for a service.
     */
    Action<List<ClientObject>> buy(Shop.Ware ware, int count);

    /** Buys several wares in one deal, each in its number: all of them, or none. */
    Action<List<ClientObject>> buy(Map<Shop.Ware, Integer> order);

    /** How much the character carries of what a shop is paid in. */
    long funds(Shop shop);

    /** Sells a thing, the whole of a stack, and gives the pyreals paid for it. */
    Action<Long> sell(ClientObject item);

    /**
     * Sells things together, and gives the pyreals paid. What the vendor won't take is kept; it is
     * a refusal only if that is everything.
     */
    Action<Long> sell(List<ClientObject> items);
}
