package org.ispar.client.use;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.ispar.client.body.BodyTask;
import org.ispar.client.body.Teleports;
import org.ispar.core.terms.IntProperty;
import org.ispar.protocol.message.vendor.VendorShop;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * What using a kind of thing must bring about. It outranks whatever the server says.
 *
 * @param serverTime how long after the end of the use it may come
 * @param otherwise the reason if it doesn't, and the server gives none
 */
record UseEffect(Duration serverTime, Predicate<WorldSnapshot> hasCome, String otherwise) {
    /** A portal's fog, a vendor's turn, or half a chest's closing. */
    private static final Duration AN_ANIMATION = Duration.ofSeconds(3);

    private static final Duration A_TICK = Duration.ofMillis(300);

    /** Made just before the use is sent. Empty for things whose use may show nothing. */
    static Optional<UseEffect> of(BodyTask body, ClientObject thing, Teleports teleports) {
        var guid = thing.guid();
        var name = "The " + thing.name();
        var before = body.world();
        if (Filters.portal().test(thing)) {
            return Optional.of(
                    new UseEffect(
                            AN_ANIMATION,
                            _ -> teleports.hasBegun(),
                            name + " took the character nowhere."));
        }
        if (Filters.vendor().test(thing)) {
            var hasOpened = new AtomicBoolean();
            body.task()
                    .on(
                            VendorShop.class,
                            shop -> hasOpened.compareAndSet(false, shop.vendor().equals(guid)));
            return Optional.of(
                    new UseEffect(
                            AN_ANIMATION,
                            _ -> hasOpened.get(),
                            thing.name() + " is not open for business."));
        }
        if (Filters.door().test(thing)) {
            boolean wasOpen = Uses.isOpenDoor(before, guid);
            return Optional.of(
                    new UseEffect(
                            A_TICK,
                            world -> Uses.isOpenDoor(world, guid) != wasOpen,
                            name + " did not move."));
        }
        // A hidden hook passes the use on to what hangs on it.
        boolean isHook = thing.get(IntProperty.HOOK_ITEM_TYPE).isPresent();
        if (Uses.holdsThings(thing) && !before.isCarried(guid) && !isHook) {
            boolean wasOpen = Uses.isOpenContainer(before, guid);
            return Optional.of(
                    new UseEffect(
                            wasOpen ? AN_ANIMATION : A_TICK,
                            world -> Uses.isOpenContainer(world, guid) != wasOpen,
                            name + (wasOpen ? " did not close." : " did not open.")));
        }
        return Optional.empty();
    }
}
