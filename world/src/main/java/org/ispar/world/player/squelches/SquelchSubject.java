package org.ispar.world.player.squelches;

import org.ispar.world.player.Squelches;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.Subject;

/** Whom and what the player does not hear. */
public final class SquelchSubject implements Subject {
    /** As a snapshot shows it. */
    public static Squelches view(PlayerState state) {
        return new Squelches() {};
    }
}
