package org.ispar.world.player.allegiance;

import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.allegiance.AllegianceInfo;
import org.ispar.protocol.message.allegiance.AllegianceLogin;
import org.ispar.protocol.message.allegiance.AllegianceUpdate;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.AllegianceChanged;
import org.ispar.world.events.AllegianceLoginHeard;
import org.ispar.world.events.AllegianceMemberDescribed;
import org.ispar.world.player.Allegiance;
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
            case AllegianceLogin login -> follow(login, context);
            case AllegianceInfo info ->
                    Optional.ofNullable(AllegianceState.of(info))
                            .ifPresent(seen ->
                                    context.emit(world ->
                                            new AllegianceMemberDescribedEvent(
                                                    world, info.member(), seen)));
            default -> {}
        }
    }

    @Override
    public void compare(WorldVersion before, WorldVersion after, SubjectContext context) {
        if (!before.get(ALLEGIANCE).equals(after.get(ALLEGIANCE))) {
            context.emit(world ->
                    new AllegianceChangedEvent(
                            world, before.player().allegiance(), world.player().allegiance()));
        }
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        world.get(ALLEGIANCE)
                .ifPresent(allegiance -> out.event(allegiance.toMessage(out.player())));
    }

    private static void follow(AllegianceLogin login, SubjectContext context) {
        var known = context.get(ALLEGIANCE);
        var name =
                known.flatMap(allegiance -> allegiance.member(login.member()))
                        .map(Allegiance.Member::name);
        context.set(
                ALLEGIANCE,
                known.map(allegiance -> allegiance.withOnline(login.member(), login.online())));
        context.emit(world ->
                new AllegianceLoginHeardEvent(world, login.member(), name, login.online()));
    }

    private record AllegianceChangedEvent(
            WorldSnapshot world, Optional<Allegiance> before, Optional<Allegiance> after)
            implements AllegianceChanged {}

    private record AllegianceLoginHeardEvent(
            WorldSnapshot world, ObjectGuid member, Optional<String> name, boolean isOnline)
            implements AllegianceLoginHeard {}

    private record AllegianceMemberDescribedEvent(
            WorldSnapshot world, ObjectGuid member, Allegiance allegiance)
            implements AllegianceMemberDescribed {}
}
