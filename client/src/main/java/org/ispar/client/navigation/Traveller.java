package org.ispar.client.navigation;

import java.util.function.Predicate;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.collision.Collider;

/**
 * Whom a route is for.
 *
 * @param collider its body, at the speed at which it will go
 * @param hopSpeed how fast its least jump rises, in metres a second; 0 if it may not drop off
 *     ledges
 * @param barredBy whether a house keeps it out
 */
public record Traveller(Collider collider, float hopSpeed, Predicate<ObjectGuid> barredBy) {
    /** One whom no house keeps out. */
    public Traveller(Collider collider, float hopSpeed) {
        this(collider, hopSpeed, _ -> false);
    }
}
