package org.ispar.world.player.barber;

import java.util.Optional;
import org.ispar.world.player.BarberSession;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.Subject;

/** An open barber's chair. */
public final class BarberSubject implements Subject {
    /** As a snapshot shows it. */
    public static Optional<BarberSession> view(PlayerState state) {
        return Optional.empty();
    }
}
