package org.ispar.world.player.fellowship;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.fellowship.FellowDismissed;
import org.ispar.protocol.message.fellowship.FellowQuit;
import org.ispar.protocol.message.fellowship.FellowUpdate;
import org.ispar.protocol.message.fellowship.FellowshipDisbanded;
import org.ispar.protocol.message.fellowship.FellowshipUpdate;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.FellowshipChanged;
import org.ispar.world.player.Fellowship;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows the fellowship and its members. */
public final class FellowshipSubject implements Subject {

    public static final StateKey<Optional<FellowshipState>> FELLOWSHIP =
            new StateKey<>(Optional.empty());

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        switch (event) {
            case FellowshipUpdate update ->
                    context.set(
                            FELLOWSHIP,
                            Optional.ofNullable(update.fellowship()).map(FellowshipState::of));
            case FellowUpdate update ->
                    change(fellowship -> fellowship.with(update.guid(), update.fellow()), context);
            case FellowQuit quit -> remove(quit.fellow(), context);
            case FellowDismissed dismissed -> remove(dismissed.fellow(), context);
            case FellowshipDisbanded _ -> context.set(FELLOWSHIP, Optional.empty());
            default -> {}
        }
    }

    @Override
    public void compare(WorldVersion before, WorldVersion after, SubjectContext context) {
        if (!before.get(FELLOWSHIP).equals(after.get(FELLOWSHIP))) {
            context.emit(world ->
                    new FellowshipChangedEvent(
                            world, before.player().fellowship(), world.player().fellowship()));
        }
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        world.get(FELLOWSHIP).ifPresent(fellowship -> out.event(fellowship.toMessage()));
    }

    private static void remove(ObjectGuid fellow, SubjectContext context) {
        if (fellow.equals(context.player())) {
            context.set(FELLOWSHIP, Optional.empty());
        } else {
            change(fellowship -> fellowship.without(fellow), context);
        }
    }

    private static void change(UnaryOperator<FellowshipState> change, SubjectContext context) {
        context.set(FELLOWSHIP, context.get(FELLOWSHIP).map(change));
    }

    private record FellowshipChangedEvent(
            WorldSnapshot world, Optional<Fellowship> before, Optional<Fellowship> after)
            implements FellowshipChanged {}
}
