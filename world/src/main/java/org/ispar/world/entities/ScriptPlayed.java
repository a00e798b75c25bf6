package org.ispar.world.entities;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.PlayScript;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;

/**
 * Fires when the server plays a named visual effect on an entity, such as a spell's glow.
 *
 * @param world the world after the message
 * @param guid the entity
 * @param script the kind of effect
 * @param intensity picks among the effects of that kind, from 0 to 1
 */
public record ScriptPlayed(WorldSnapshot world, ObjectGuid guid, PlayScript script, float intensity)
        implements Event {}
