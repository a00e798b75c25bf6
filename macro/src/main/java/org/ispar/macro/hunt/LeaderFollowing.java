package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.PlayerNames;
import org.ispar.core.space.Position;
import org.ispar.macro.route.NavRoute;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Keeps near another player. */
final class LeaderFollowing implements Travelling {
    private static final Duration AFTER_A_FAILURE = Duration.ofSeconds(3);

    private static final Duration LONGEST_WAIT = Duration.ofMinutes(15);

    private final HuntContext hunt;
    private final NavRoute route;
    private final Holds<ObjectGuid> lost;
    private final BooleanSupplier isArmed;
    private Duration lastSeen;

    LeaderFollowing(HuntContext hunt, NavRoute route, BooleanSupplier isArmed) {
        this.isArmed = isArmed;
        this.lastSeen = hunt.now();
        this.hunt = hunt;
        this.route = route;
        this.lost = hunt.holds();
    }

    @Override
    public boolean isNearTheWay(Position place) {
        var world = hunt.bot.world();
        return leader(world)
                .flatMap(leader -> world.position(leader.guid()))
                .map(there -> there.distanceTo(place) <= hunt.settings.rangeMetres)
                .orElse(false);
    }

    @Override
    public Optional<Step<?>> next(WorldSnapshot world) {
        hunt.isOffRoute = false;
        if (hunt.fights && !isArmed.getAsBoolean()) {
            throw HuntContext.failure("it has nothing left to fight with");
        }
        if (hasWaitedTooLong(world)) {
            throw HuntContext.failure(
                    route.leaderName()
                            + " has been out of sight for "
                            + LONGEST_WAIT.toMinutes()
                            + " minutes");
        }
        return leader(world)
                .<Step<?>>map(leader ->
                        Step.of(
                                        "Following " + leader.name(),
                                        "that is its route",
                                        () -> hunt.bot.follow(leader))
                                .interruptible()
                                .onFailure(failure -> {
                                    lastSeen = hunt.now();
                                    lost.hold(leader.guid(), AFTER_A_FAILURE);
                                    hunt.notice(String.valueOf(failure.getMessage()));
                                }))
                .or(() ->
                        Step.waiting(
                                        "Waiting",
                                        route.leaderName() + " is not in sight",
                                        later ->
                                                leader(later).isPresent()
                                                        || hasWaitedTooLong(later))
                                .offer());
    }

    private boolean hasWaitedTooLong(WorldSnapshot world) {
        lastSeen = leader(world).isPresent() ? world.time() : lastSeen;
        return world.time().minus(lastSeen).compareTo(LONGEST_WAIT) > 0;
    }

    /** The name comes first: on another server the guid is somebody else's. */
    private Optional<ClientObject> leader(WorldSnapshot world) {
        var name = route.leaderName();
        return world.nearest(
                        Filters.creature()
                                .and(each ->
                                        name.isEmpty()
                                                ? each.guid().equals(route.leader())
                                                : PlayerNames.areSame(each.name(), name)))
                .filter(leader -> !lost.has(leader.guid()));
    }
}
