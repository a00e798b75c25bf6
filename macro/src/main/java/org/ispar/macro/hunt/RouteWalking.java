package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.macro.geometry.Segments;
import org.ispar.macro.route.MapPlace;
import org.ispar.macro.route.NavRoute;
import org.ispar.macro.route.Waypoint;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;

/**
 * Goes through a route's waypoints, and keeps to its end, or to the starting place if there is
 * none.
 */
final class RouteWalking implements Travelling {
    /** A point among others need not be stood on, so the run goes on without a halt. */
    private static final double PASSING_METRES = 1.5;

    private static final double AT_HOME_METRES = 5;

    /** A point that is further is in another place: the way there was a portal. */
    private static final double FURTHEST_POINT_METRES = 1_000;

    /** From further off, a route that begins with a recall is begun again. */
    private static final double ON_THE_ROUTE_METRES = 150;

    private static final double PORTAL_AT_HAND_METRES = 6;

    /**
     * Monsters may come back faster than they die, and must not keep it from the rest of the route.
     */
    private static final Duration LONGEST_STAY = Duration.ofSeconds(90);

    private static final int MOST_FAILURES = 5;
    private static final Duration AFTER_A_FAILURE = Duration.ofSeconds(4);
    private static final Duration LONGEST_PAUSE = Duration.ofDays(1);

    private final HuntContext hunt;
    private final Bot bot;
    private final RouteCursor cursor;
    private final WaypointActions actions;
    private final VendorVisit visit;
    private final BooleanSupplier isArmed;
    private final boolean hasVendor;

    /** The last place reached on the route, or where it was joined. */
    private MapPlace behind;

    /** The portal at hand just after a teleport is the one back. */
    private boolean hasJustArrived;

    private boolean hasBegunStep;
    private boolean isShopping;
    private int failures;

    /** Since it last walked to a point. */
    private int timesLost;

    private Duration waitsUntil = Duration.ZERO;
    private Duration lastAdvance;

    RouteWalking(HuntContext hunt, NavRoute route, VendorVisit visit, BooleanSupplier isArmed) {
        this.hunt = hunt;
        this.bot = hunt.bot;
        this.cursor = new RouteCursor(route);
        this.actions = new WaypointActions(hunt);
        this.visit = visit;
        this.isArmed = isArmed;
        this.hasVendor = route.waypoints().stream().anyMatch(Waypoint.Vendor.class::isInstance);
        this.lastAdvance = hunt.now();
        this.behind = MapPlace.of(here(bot.world()));
        if (route.kind() != NavRoute.Kind.ONCE && cursor.size() > 0) {
            hunt.isOffRoute = true;
        }
    }

    @Override
    public boolean isNearTheWay(Position place) {
        var from = place.offsetTo(behind.measuredFrom(place));
        var to =
                cursor.current()
                        .filter(Waypoint::isOnTheWay)
                        .map(next -> place.offsetTo(next.place().measuredFrom(place)))
                        .orElse(from);

        return !hunt.isOffRoute
                && Segments.distanceFromOrigin(from, to) <= hunt.settings.rangeMetres;
    }

    @Override
    public boolean isPressing(WorldSnapshot world) {
        return cursor.current().isPresent()
                && cursor.size() > 1
                && (isShopping
                        || (hasVendor
                                && hunt.isFull
                                && !hunt.spoils.carried(world, Spoils.Fate.SELL).isEmpty())
                        || (world.time().minus(lastAdvance).compareTo(LONGEST_STAY) > 0
                                && world.time().compareTo(waitsUntil) >= 0));
    }

    /** A step that ended badly may have worked all the same. */
    @Override
    public void teleported(Position arrival) {
        hasJustArrived = true;
        if (hasBegunStep && !hunt.isOffRoute) {
            advance();
            behind = MapPlace.of(arrival);
        }
    }

    @Override
    public Optional<Step<?>> next(WorldSnapshot world) {
        var here = MapPlace.of(here(world));
        if (hunt.isOffRoute) {
            rejoin(here);
        }
        if (hunt.fights && !hasVendor && !isArmed.getAsBoolean()) {
            throw HuntContext.failure("it has nothing left to fight with");
        }
        for (int passed = 0; passed <= cursor.size(); passed++) {
            if (world.time().compareTo(waitsUntil) < 0) {
                return Step.waiting(
                                "Waiting",
                                "before " + cursor,
                                later -> later.time().compareTo(waitsUntil) >= 0)
                        .offer();
            }
            var waypoint = cursor.current();
            var step = waypoint.isEmpty() ? stayHome(here) : stepFor(world, here, waypoint.get());
            if (step.isPresent() || waypoint.isEmpty()) {
                return step;
            }
            advance();
        }
        return Optional.empty();
    }

    private void rejoin(MapPlace here) {
        hunt.isOffRoute = false;
        hasBegunStep = false;
        isShopping = false;
        if (cursor.size() == 0) {
            return;
        }
        behind = here;
        double metres = cursor.joinNear(here);
        if (cursor.beginsWithTravel() && metres > ON_THE_ROUTE_METRES) {
            cursor.restart();
        } else if (metres > FURTHEST_POINT_METRES) {
            throw HuntContext.failure(
                    "it is at "
                            + here
                            + ", and the route's nearest point is "
                            + Math.round(metres)
                            + " m away");
        }
    }

    /** Empty if there is nothing to do for it. */
    private Optional<Step<?>> stepFor(WorldSnapshot world, MapPlace here, Waypoint waypoint) {
        if (waypoint.isOnTheWay()) {
            return walk(world, here, waypoint);
        }
        if (waypoint instanceof Waypoint.Pause pause) {
            waitsUntil =
                    world.time()
                            .plusMillis(
                                    Math.clamp(
                                            (long) pause.milliseconds(),
                                            0,
                                            LONGEST_PAUSE.toMillis()));
            return Optional.empty();
        }
        if (waypoint instanceof Waypoint.Vendor && isShopping) {
            var step = world.player().shop().flatMap(shop -> visit.next(world, shop));
            if (step.isEmpty() && hunt.fights && !isArmed.getAsBoolean()) {
                throw HuntContext.failure(
                        "it has nothing left to fight with, and could buy nothing");
            }
            return step;
        }
        return actions.of(waypoint).map(planned -> act(waypoint, planned));
    }

    private Step<?> act(Waypoint waypoint, WaypointActions.Planned planned) {
        var step =
                Step.of(
                                planned.doing(),
                                cursor.toString(),
                                () -> {
                                    hasBegunStep = true;
                                    return bot.action(() -> {
                                        planned.work().run();
                                        return bot.world();
                                    });
                                })
                        .onSuccess(world -> {
                            failures = 0;
                            if (waypoint instanceof Waypoint.Vendor) {
                                visit.begin();
                                isShopping = true;
                                hasBegunStep = false;
                            } else if (hasBegunStep) {
                                advance();
                            }
                            planned.then().run();
                        })
                        .onFailure(failure -> {
                            if (hasBegunStep) {
                                failed(failure, !planned.isNeeded());
                            }
                        });
        return planned.isLong() ? step.interruptible() : step;
    }

    private Optional<Step<?>> walk(WorldSnapshot world, MapPlace here, Waypoint point) {
        var place = point.place();
        boolean isPassed =
                point instanceof Waypoint.Point
                        && cursor.following().filter(Waypoint::isOnTheWay).isPresent();
        double metres = place.distanceTo(here);
        if (metres <= (isPassed || cursor.size() == 1 ? PASSING_METRES : PASSING_METRES / 10)) {
            behind = place;
            return Optional.empty();
        }
        if (metres > ON_THE_ROUTE_METRES) {
            // VTank's routes often just run into a portal, and Ispar's paths lead round them.
            var portal =
                    world.within(PORTAL_AT_HAND_METRES, Filters.portal()).stream()
                            .findFirst()
                            .filter(_ -> failures < 2 && !hasJustArrived);
            if (portal.isPresent()) {
                return Step.of(
                                "Using " + portal.get().name(),
                                "the route runs into it",
                                () -> bot.use(portal.get()))
                        .interruptible()
                        .onFailure(failure -> failed(failure, false))
                        .offer();
            }
        }
        if (metres > FURTHEST_POINT_METRES) {
            return lost(here, metres);
        }
        Runnable arrive =
                () -> {
                    failures = 0;
                    timesLost = 0;
                    behind = place;
                    hasJustArrived = false;
                    advance();
                };
        return Step.of(
                        "Following the route",
                        cursor.toString(),
                        () -> bot.goTo(onTheMap(place, world)))
                .interruptible()
                .until(
                        later ->
                                isPassed
                                        && place.distanceTo(MapPlace.of(here(later)))
                                                <= PASSING_METRES,
                        arrive)
                .onSuccess(_ -> arrive.run())
                .onFailure(failure -> failed(failure, true))
                .offer();
    }

    private Optional<Step<?>> lost(MapPlace here, double metres) {
        if (++timesLost >= MOST_FAILURES) {
            throw HuntContext.failure(
                    "it is at "
                            + here
                            + ", and "
                            + cursor
                            + " is "
                            + Math.round(metres)
                            + " m away, with no portal or recall before it");
        }
        hunt.isOffRoute = true;
        var until = hunt.now().plus(AFTER_A_FAILURE);
        return Step.waiting(
                        "Waiting",
                        cursor + " is out of reach",
                        later -> later.time().compareTo(until) >= 0)
                .offer();
    }

    private Optional<Step<?>> stayHome(MapPlace here) {
        double metres = behind.distanceTo(here);
        if (metres > FURTHEST_POINT_METRES) {
            throw HuntContext.failure(
                    "it is "
                            + Math.round(metres)
                            + " m from where it hunted, and has no route back");
        }
        return metres <= AT_HOME_METRES
                ? Optional.empty()
                : Step.of(
                                "Going back",
                                "it hunts round " + behind,
                                () -> bot.goTo(onTheMap(behind, bot.world())))
                        .interruptible()
                        .onSuccess(_ -> failures = 0)
                        .onFailure(failure -> {
                            if (metres <= hunt.settings.rangeMetres) {
                                behind = here;
                            } else {
                                failed(failure, false);
                            }
                        })
                        .offer();
    }

    /**
     * A point that can't be reached is passed over. A portal is tried again, since the rest depends
     * on it.
     */
    private void failed(ActionException failure, boolean isPassedOver) {
        var where = cursor.current().isPresent() ? cursor.toString() : "the way back";
        if (++failures >= MOST_FAILURES) {
            throw HuntContext.failure(
                    where + " failed, as did the tries before it: " + failure.getMessage());
        }
        hunt.notice("At " + where + ": " + failure.getMessage());
        if (isPassedOver) {
            advance();
        } else {
            waitsUntil = hunt.now().plus(AFTER_A_FAILURE);
        }
    }

    private void advance() {
        hasBegunStep = false;
        isShopping = false;
        lastAdvance = hunt.now();
        cursor.advance();
    }

    /** With an outdoor cell, a position means whatever ground or room is there at its height. */
    private static Position onTheMap(MapPlace place, WorldSnapshot world) {
        var measured = place.measuredFrom(here(world));
        return new Position(
                        measured.cell().landblock().cell(1), measured.origin(), measured.rotation())
                .movedBy(Vector3.ZERO);
    }

    private static Position here(WorldSnapshot world) {
        return world.position(world.player().guid())
                .orElseThrow(() ->
                        new ActionException(
                                ActionException.Reason.CANCELLED,
                                "The character is not in the world."));
    }
}
