package org.ispar.world.player.barber;

import java.util.Optional;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.player.FinishBarber;
import org.ispar.protocol.message.player.StartBarber;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.BarberChanged;
import org.ispar.world.player.BarberOffer;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows a barber's offer. ACE keeps it wherever the player goes. */
public final class BarberSubject implements Subject {
    private static final StateKey<Optional<ReceivedBarberOffer>> OFFER =
            new StateKey<>(Optional.empty());

    /** As a snapshot shows it. */
    public static Optional<BarberOffer> view(PlayerState state) {
        return state.get(OFFER).map(BarberOffer.class::cast);
    }

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        if (event instanceof StartBarber start) {
            change(context, Optional.of(new ReceivedBarberOffer(start.style())));
        }
    }

    /** The server ends the offer without a word, whether or not it takes the looks. */
    @Override
    public void applyOwn(GameAction action, SubjectContext context) {
        if (action instanceof FinishBarber && context.get(OFFER).isPresent()) {
            change(context, Optional.empty());
        }
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        world.get(OFFER).ifPresent(offer -> out.event(new StartBarber(offer.style())));
    }

    private static void change(SubjectContext context, Optional<ReceivedBarberOffer> offer) {
        context.set(OFFER, offer);
        context.emit(world -> new BarberChangedEvent(world, world.player().barber()));
    }

    private record BarberChangedEvent(WorldSnapshot world, Optional<BarberOffer> offer)
            implements BarberChanged {}
}
