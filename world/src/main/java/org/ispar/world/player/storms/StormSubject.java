package org.ispar.world.player.storms;

import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.effect.PortalStorm;
import org.ispar.protocol.message.effect.PortalStormBrewing;
import org.ispar.protocol.message.effect.PortalStormImminent;
import org.ispar.protocol.message.effect.PortalStormSubsided;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.StormChanged;
import org.ispar.world.player.StormLevel;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows a portal storm. A teleport leaves it behind. */
public final class StormSubject implements Subject {
    public static final StateKey<StormLevel> LEVEL = new StateKey<>(StormLevel.CALM);

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        var level =
                switch (event) {
                    case PortalStormBrewing _ -> StormLevel.BREWING;
                    case PortalStormImminent _ -> StormLevel.IMMINENT;
                    case PortalStorm _ -> StormLevel.STRUCK;
                    case PortalStormSubsided _ -> StormLevel.CALM;
                    default -> null;
                };
        if (level != null) {
            context.set(LEVEL, level);
            context.emit(world -> new StormChangedEvent(world, level));
        }
    }

    @Override
    public void apply(ServerMessage message, SubjectContext context) {
        if (message instanceof PlayerTeleport) {
            context.set(LEVEL, StormLevel.CALM);
        }
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        switch (world.get(LEVEL)) {
            case BREWING -> out.event(new PortalStormBrewing(0));
            case IMMINENT -> out.event(new PortalStormImminent(0));
            case STRUCK -> out.event(new PortalStorm());
            case CALM -> {}
        }
    }

    private record StormChangedEvent(WorldSnapshot world, StormLevel level)
            implements StormChanged {}
}
