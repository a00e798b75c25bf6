package org.ispar.world.events;

import org.ispar.world.entities.Entity;

/**
 * Fires when an update from the server changes an entity that was already known. It doesn't fire
 * for movement that is only estimated, nor for the steps of a live session's own player.
 */
public interface EntityChanged extends ObjectEvent {
    /** What the update is about. More kinds may be added. */
    enum Kind {
        /** Where it is: a position, a parent or a pickup. */
        POSITION,
        /** What it is doing, as when a door opens. */
        MOTION,
        /** Its state bits. */
        STATE,
        /** Its velocity and spin. */
        VELOCITY,
        /** Its parts, textures and colours. */
        APPEARANCE
    }

    /** The kind of update. */
    Kind kind();

    /** The entity before it. */
    Entity before();

    /** The entity after it. */
    Entity after();
}
