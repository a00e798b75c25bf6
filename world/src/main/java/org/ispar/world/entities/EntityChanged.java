package org.ispar.world.entities;

import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;

/**
 * Fires when news from the server changes an entity that was already known. It doesn't fire for
 * movement that is only estimated, nor for the steps of a live session's own player.
 *
 * @param world the world after the message
 * @param authority the kind of news
 * @param before the entity before it
 * @param after the entity after it
 */
public record EntityChanged(WorldSnapshot world, Authority authority, Entity before, Entity after)
        implements Event {}
