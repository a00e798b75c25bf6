package org.ispar.world.player.allegiance;

import java.util.Optional;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.allegiance.AllegianceLogin;
import org.ispar.protocol.message.allegiance.AllegianceUpdate;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows the allegiance, and who of it is online. */
public final class AllegianceSubject implements Subject {

    public static final StateKey<Optional<AllegianceState>> ALLEGIANCE =
            new StateKey<>(Optional.empty());

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        switch (event) {
            case AllegianceUpdate update ->
                    context.set(
                            ALLEGIANCE,
                            Optional.ofNullable(AllegianceState.of(context.player(), update)));
            case AllegianceLogin login ->
                    context.set(
                            ALLEGIANCE,
                            context.get(ALLEGIANCE)
                                    .map(known ->
                                            known.withOnline(login.member(), login.online())));
            default -> {}
        }
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        world.get(ALLEGIANCE)
                .ifPresent(allegiance -> out.event(allegiance.toMessage(out.player())));
    }
}
