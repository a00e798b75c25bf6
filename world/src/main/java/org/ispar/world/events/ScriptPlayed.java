package org.ispar.world.events;

import org.ispar.core.terms.PlayScript;

/** Fires when the server plays a named visual effect on an entity, such as a spell's glow. */
public interface ScriptPlayed extends ObjectEvent {
    /** The kind of effect. */
    PlayScript script();

    /** Picks among the effects of that kind, from 0 to 1. */
    float intensity();
}
