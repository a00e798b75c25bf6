package org.ispar.practice.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.truth.ObjectRegistry;
import org.ispar.practice.truth.Schedule;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.jspecify.annotations.Nullable;

/** The world as the rules see it. */
public final class GameWorld {
    private final ObjectRegistry registry;
    private final Schedule schedule;
    private final Visibility visibility;
    private final RandomGenerator random;
    private final List<GameRule> rules = new ArrayList<>();
    private final Map<String, ServerPlayer> characters = new LinkedHashMap<>();

    public GameWorld(WorldDefinition definition, Schedule schedule, RandomGenerator random) {
        this.registry = new ObjectRegistry(definition);
        this.schedule = schedule;
        this.visibility = new Visibility(registry, schedule);
        this.random = random;
    }

    public ObjectRegistry registry() {
        return registry;
    }

    public Schedule schedule() {
        return schedule;
    }

    public Visibility visibility() {
        return visibility;
    }

    public RandomGenerator random() {
        return random;
    }

    public <S extends GameRule> S add(S rule) {
        rules.add(rule);
        return rule;
    }

    public void forEachRule(Consumer<GameRule> action) {
        rules.forEach(action);
    }

    /** As on ACE, an action that no rule knows gets no answer. */
    public void handle(ServerPlayer player, GameAction action) {
        for (var rule : rules) {
            if (rule.handle(player, action)) {
                return;
            }
        }
    }

    public void register(ServerPlayer player) {
        characters.put(key(player.name()), player);
    }

    public void freeName(ServerPlayer player) {
        characters.remove(key(player.name()));
    }

    /** A character by its name in any case, online or not. */
    public @Nullable ServerPlayer character(String name) {
        return characters.get(key(name));
    }

    public Stream<ServerPlayer> online() {
        return characters.values().stream().filter(ServerPlayer::isOnline);
    }

    public @Nullable ServerPlayer online(ObjectGuid guid) {
        return registry.find(guid) instanceof ServerPlayer player && player.isOnline()
                ? player
                : null;
    }

    /** What the player carries or wears. */
    public @Nullable Thing owned(ServerPlayer player, ObjectGuid guid) {
        var thing = registry.find(guid);
        return thing != null && player.owns(thing) ? thing : null;
    }

    /** What the player has, has open, or knows of in the world; itself too. */
    public @Nullable Thing accessible(ServerPlayer player, ObjectGuid guid) {
        var thing = registry.find(guid);
        return thing != null
                        && (player.known().contains(thing)
                                || player.owns(thing)
                                || thing.root().equals(player.viewing()))
                ? thing
                : null;
    }

    /** Does something later, unless the player has left the world meanwhile. */
    public void later(ServerPlayer player, Duration delay, Runnable work) {
        int visit = player.visits();
        schedule.after(
                delay,
                () -> {
                    if (player.isOnline() && player.visits() == visit) {
                        work.run();
                    }
                });
    }

    /** The same, and the player is too busy for most else until then. */
    public void keepBusy(ServerPlayer player, Duration delay, Runnable work) {
        player.beginTask();
        later(
                player,
                delay,
                () -> {
                    player.endTask();
                    work.run();
                });
    }

    private static String key(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }
}
