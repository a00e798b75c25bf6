package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.macro.route.NavRoute;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Keeps near another player. */
final class LeaderFollowing implements Travelling {
    private static final Duration AFTER_A_FAILURE = Duration.ofSeconds(3);

    private final HuntContext hunt;
    private final NavRoute route;
    private final Holds<ObjectGuid> lost;

    LeaderFollowing(HuntContext hunt, NavRoute route) {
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
        return leader(world)
                .<Step<?>>map(leader ->
                        Step.of(
                                        "Following " + leader.name(),
                                        "that is its route",
                                        () -> hunt.bot.follow(leader))
                                .interruptible()
                                .onFailure(failure -> {
                                    lost.hold(leader.guid(), AFTER_A_FAILURE);
                                    hunt.notice(String.valueOf(failure.getMessage()));
                                }))
                .or(() ->
                        Step.waiting(
                                        "Waiting",
                                        route.leaderName() + " is not in sight",
                                        later -> leader(later).isPresent())
                                .offer());
    }

    /** The name comes first: on another server the guid is somebody else's. */
    private Optional<ClientObject> leader(WorldSnapshot world) {
        var name = route.leaderName().replace("+", "");
        return world.nearest(
                        Filters.creature()
                                .and(each ->
                                        name.isEmpty()
                                                ? each.guid().equals(route.leader())
                                                : each.name()
                                                        .replace("+", "")
                                                        .equalsIgnoreCase(name)))
                .filter(leader -> !lost.has(leader.guid()));
    }
}
