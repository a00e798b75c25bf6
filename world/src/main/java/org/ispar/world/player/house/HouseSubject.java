package org.ispar.world.player.house;

import org.ispar.world.player.Housing;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.Subject;

/** What the player has been told of houses. */
public final class HouseSubject implements Subject {
    /** As a snapshot shows it. */
    public static Housing view(PlayerState state) {
        return new Housing() {};
    }
}
