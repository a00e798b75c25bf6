package org.ispar.world.events;

/** Fires when the open chest or corpse is closed or goes, or another is opened. */
public interface ContainerClosed extends ObjectEvent {}
