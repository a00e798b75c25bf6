package org.ispar.client.navigation;

import org.ispar.world.collision.Collider;

/**
 * Whom a route is for.
 *
 * @param collider its body, at the speed at which it will go
 * @param hopSpeed how fast its least jump rises, in metres a second; 0 if it may not drop off
 *     ledges
 */
public record Traveller(Collider collider, float hopSpeed) {}
