package org.ispar.window.sound;

import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Sound;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Plays sounds at places in the scene. For the render thread. */
public interface Speaker extends AutoCloseable {
    Speaker SILENT = new Speaker() {};

    /** A null place is all around. */
    default void play(DataId wave, float volume, @Nullable Vector3f place) {}

    /** Plays one of the waves that a sound table has for a sound. */
    default void play(DataId table, Sound sound, float volume, @Nullable Vector3f place) {}

    /** From 0 to 1. */
    default void setVolume(float volume) {}

    @Override
    default void close() {}
}
