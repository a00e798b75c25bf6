package org.ispar.world.player.components;

import java.util.Map;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.Subject;

/** The spell components that the player wants to carry. */
public final class ComponentSubject implements Subject {
    /** As a snapshot shows it. */
    public static Map<WeenieClassId, Integer> view(PlayerState state) {
        return Map.of();
    }
}
