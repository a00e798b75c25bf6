package org.ispar.world.player.contracts;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.ispar.core.identity.ContractId;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.social.ContractList;
import org.ispar.protocol.message.social.ContractUpdate;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ContractChanged;
import org.ispar.world.player.Contract;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows the player's contracts. */
public final class ContractSubject implements Subject {
    private static final StateKey<SortedMap<Integer, HeldContract>> HELD =
            new StateKey<>(Collections.emptySortedMap());

    /** ACE allows 100. Past this, more are left out. */
    private static final int MAX_CONTRACTS = 1_024;

    /** With their timers as they stand at some time. */
    public static List<Contract> view(PlayerState state, long nanos) {
        return state.get(HELD).values().stream().<Contract>map(held -> held.at(nanos)).toList();
    }

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        if (event instanceof ContractList list) {
            var held = new TreeMap<Integer, HeldContract>();
            list.contracts().entries().stream()
                    .limit(MAX_CONTRACTS)
                    .forEach(entry ->
                            held.put(
                                    entry.getValue().id(),
                                    new HeldContract(entry.getValue(), context.nowNanos())));
            context.set(HELD, held);
        } else if (event instanceof ContractUpdate update) {
            change(update, context);
        }
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        world.get(HELD)
                .values()
                .forEach(held ->
                        out.event(
                                new ContractUpdate(
                                        held.at(out.nanos()).told(), false, false, null)));
    }

    private static void change(ContractUpdate update, SubjectContext context) {
        int id = update.contract().id();
        long nanos = context.nowNanos();
        var held = new TreeMap<>(context.get(HELD));
        var before = Optional.ofNullable(held.remove(id)).<Contract>map(old -> old.at(nanos));
        if (!update.deleted() && held.size() < MAX_CONTRACTS) {
            held.put(id, new HeldContract(update.contract(), nanos));
        }
        var after = Optional.<Contract>ofNullable(held.get(id));
        context.set(HELD, held);
        context.emit(world -> new ContractChangedEvent(world, new ContractId(id), before, after));
    }

    private record ContractChangedEvent(
            WorldSnapshot world, ContractId id, Optional<Contract> before, Optional<Contract> after)
            implements ContractChanged {}
}
