package org.ispar.world.model;

import java.util.List;
import java.util.Objects;
import org.ispar.core.terms.Vital;
import org.ispar.world.events.outbox.ObjectEvents;
import org.ispar.world.events.outbox.PlayerEvents;
import org.ispar.world.turn.ChangeContext;

/** The events that many messages can cause, found by comparing the player before and after. */
@SuppressWarnings("ReferenceEquality") // A version that has not changed is the same instance.
final class Differences {
    private static final List<Vital> VITALS = List.of(Vital.HEALTH, Vital.STAMINA, Vital.MANA);

    private Differences() {}

    static void tell(Snapshot before, Snapshot after, ChangeContext turn) {
        var was = before.state();
        var now = after.state();
        if (!before.isInWorld() || !was.guid().equals(now.guid())) {
            return;
        }
        if (was.abilities() != now.abilities()
                || was.magic() != now.magic()
                || hasOtherProperties(before, after)) {
            tellOfVitals(before, after, turn);
        }
        if (was == now) {
            return;
        }
        if (!Objects.equals(was.company().fellowship(), now.company().fellowship())) {
            turn.emit(world ->
                    new PlayerEvents.FellowshipChange(
                            world, before.player().fellowship(), world.player().fellowship()));
        }
        if (!was.selection().equals(now.selection())) {
            turn.emit(world -> new ObjectEvents.Selected(world, world.selection()));
        }
        if (was.dealings() != now.dealings()) {
            tellOfDealings(before, after, turn);
        }
    }

    private static boolean hasOtherProperties(Snapshot before, Snapshot after) {
        if (before.index() == after.index()) {
            return false;
        }
        var was = before.index().row(before.state().guid());
        var now = after.index().row(after.state().guid());
        return was != null && now != null && was.told() != now.told();
    }

    private static void tellOfVitals(Snapshot before, Snapshot after, ChangeContext turn) {
        var earlier = before.player();
        var later = after.player();
        for (var vital : VITALS) {
            var was = earlier.vital(vital);
            var now = later.vital(vital);
            if (was.current() != now.current() || was.maximum() != now.maximum()) {
                turn.emit(world -> new PlayerEvents.VitalChange(world, vital, was, now));
            }
        }
    }

    private static void tellOfDealings(Snapshot before, Snapshot after, ChangeContext turn) {
        var was = before.state().dealings();
        var now = after.state().dealings();
        if (!was.container().equals(now.container())) {
            before.player()
                    .openContainer()
                    .ifPresent(guid -> turn.emit(world -> new ObjectEvents.Closed(world, guid)));
            after.player()
                    .openContainer()
                    .ifPresent(guid -> turn.emit(world -> new ObjectEvents.Opened(world, guid)));
        }
        if (was.shop() != now.shop()) {
            turn.emit(world -> new PlayerEvents.ShopChange(world, world.player().shop()));
        }
        if (!Objects.equals(was.trade(), now.trade())) {
            turn.emit(world ->
                    new PlayerEvents.TradeChange(
                            world, before.player().trade(), world.player().trade()));
        }
    }
}
