package org.ispar.world.player.components;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.magic.SetDesiredComponents;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.QualitiesBuilder;
import org.ispar.world.store.WireTables;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;

/**
 * Follows how many of each spell component the player wants to carry. The server stores a change
 * but never answers it, so they follow what the client sends.
 */
public final class ComponentSubject implements Subject {
    private static final StateKey<Map<WeenieClassId, Integer>> WANTED = new StateKey<>(Map.of());

    /** The game has 163 components. Past this, a new one isn't added. */
    private static final int MAX_WANTED = 1_024;

    /** As a snapshot shows it. */
    public static Map<WeenieClassId, Integer> view(PlayerState state) {
        return state.get(WANTED);
    }

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        if (event instanceof PlayerDescription description) {
            var saved = description.options().desiredComponents();
            context.set(WANTED, saved == null ? Map.of() : changed(Map.of(), saved.entries()));
        }
    }

    @Override
    public void applyOwn(GameAction action, SubjectContext context) {
        // The retail client clears the list by naming no component, which ACE ignores.
        if (action instanceof SetDesiredComponents(var component, int count)
                && component.value() != 0) {
            context.change(WANTED, wanted -> changed(wanted, List.of(Map.entry(component, count))));
        }
    }

    @Override
    public void describe(
            PlayerState state, QualitiesBuilder qualities, PlayerOptionsBuilder options) {
        var wanted =
                state.get(WANTED).entrySet().stream()
                        .sorted(Comparator.comparingInt(each -> each.getKey().value()))
                        .toList();
        if (!wanted.isEmpty()) {
            options.desiredComponents(WireTables.of(wanted));
        }
    }

    private static Map<WeenieClassId, Integer> changed(
            Map<WeenieClassId, Integer> before, List<Map.Entry<WeenieClassId, Integer>> changes) {
        var wanted = new HashMap<>(before);
        for (var change : changes) {
            wanted.remove(change.getKey());
            if (change.getValue() > 0 && wanted.size() < MAX_WANTED) {
                wanted.put(change.getKey(), change.getValue());
            }
        }
        return Map.copyOf(wanted);
    }
}
