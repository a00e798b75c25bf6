package org.ispar.world.events;

/**
 * Fires when the server lists what a chest or a corpse holds. The things in it are described in the
 * moments after.
 */
public interface ContainerOpened extends ObjectEvent {}
