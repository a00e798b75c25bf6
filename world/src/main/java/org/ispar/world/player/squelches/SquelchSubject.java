package org.ispar.world.player.squelches;

import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.chat.SquelchList;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.SquelchesChanged;
import org.ispar.world.player.Squelches;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows whom and what the player does not hear. */
public final class SquelchSubject implements Subject {
    private static final StateKey<SquelchState> SQUELCHES = new StateKey<>(SquelchState.NONE);

    /** As a snapshot shows it. */
    public static Squelches view(PlayerState state) {
        return state.get(SQUELCHES);
    }

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        if (event instanceof SquelchList list) {
            context.set(SQUELCHES, SquelchState.of(list));
        }
    }

    @Override
    public void compare(WorldVersion before, WorldVersion after, SubjectContext context) {
        if (!before.get(SQUELCHES).equals(after.get(SQUELCHES))) {
            context.emit(world ->
                    new SquelchesChangedEvent(world, before.get(SQUELCHES), after.get(SQUELCHES)));
        }
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        if (!world.get(SQUELCHES).equals(SquelchState.NONE)) {
            out.event(world.get(SQUELCHES).toMessage());
        }
    }

    private record SquelchesChangedEvent(WorldSnapshot world, Squelches before, Squelches after)
            implements SquelchesChanged {}
}
