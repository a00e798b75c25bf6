package org.ispar.world.events.outbox;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.Sound;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.entities.Entity;
import org.ispar.world.events.EntityChanged;
import org.ispar.world.events.PlayerTeleported;
import org.ispar.world.events.PositionForced;
import org.ispar.world.events.ScriptPlayed;
import org.ispar.world.events.SoundPlayed;
import org.ispar.world.events.TeleportStarted;

/** The events about entities. */
public final class EntityEvents {
    private EntityEvents() {}

    /** See {@link EntityChanged}. */
    public record EntityChangedEvent(
            WorldSnapshot world,
            ObjectGuid guid,
            EntityChanged.Kind kind,
            Entity before,
            Entity after)
            implements EntityChanged {}

    /** See {@link TeleportStarted}. */
    public record TeleportStartedEvent(WorldSnapshot world) implements TeleportStarted {}

    /** See {@link PlayerTeleported}. */
    public record PlayerTeleportedEvent(WorldSnapshot world, Position position)
            implements PlayerTeleported {}

    /** See {@link PositionForced}. */
    public record PositionForcedEvent(WorldSnapshot world, Position position)
            implements PositionForced {}

    /** See {@link ScriptPlayed}. */
    public record ScriptPlayedEvent(
            WorldSnapshot world, ObjectGuid guid, PlayScript script, float intensity)
            implements ScriptPlayed {}

    /** See {@link SoundPlayed}. */
    public record SoundPlayedEvent(WorldSnapshot world, ObjectGuid guid, Sound sound, float volume)
            implements SoundPlayed {}
}
