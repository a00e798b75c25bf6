package org.ispar.world.entities;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Sound;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;

/**
 * Fires when the server has an entity make a sound.
 *
 * @param world the world after the message
 * @param guid the entity
 * @param sound the kind of sound
 * @param volume from 0 to 1
 */
public record SoundPlayed(WorldSnapshot world, ObjectGuid guid, Sound sound, float volume)
        implements Event {}
