package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.Spell;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.macro.route.MapPlace;
import org.ispar.macro.route.Waypoint;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** What is done at each waypoint that is neither a place nor a pause. */
final class WaypointActions {
    /**
     * Two things of one name may stand in a row, but none moves further than this from its place.
     */
    private static final double STRAY_METRES = 30;

    private static final Duration FOR_IT_TO_APPEAR = Duration.ofSeconds(3);

    /**
     * @param work blocks until it is done, on a thread of its own
     * @param then follows its success, on the hunter's thread
     * @param isLong whether a more urgent duty may break it off
     * @param isNeeded whether the route can't go on without it
     */
    record Planned(String doing, Runnable work, Runnable then, boolean isLong, boolean isNeeded) {
        static Planned travel(String doing, Runnable work) {
            return new Planned(doing, work, () -> {}, true, true);
        }

        static Planned errand(String doing, Runnable work) {
            return new Planned(doing, work, () -> {}, true, false);
        }

        static Planned atOnce(String doing, Runnable work) {
            return new Planned(doing, work, () -> {}, false, false);
        }
    }

    private final HuntContext hunt;
    private final Bot bot;

    WaypointActions(HuntContext hunt) {
        this.hunt = hunt;
        this.bot = hunt.bot;
    }

    Optional<Planned> of(Waypoint waypoint) {
        return switch (waypoint) {
            case Waypoint.Point _, Waypoint.Checkpoint _, Waypoint.Pause _ -> Optional.empty();
            case Waypoint.ChatLine step ->
                    ChatSteps.parse(step.text(), hunt.plan.commands())
                            .map(command -> command.apply(hunt));
            case Waypoint.OldPortal step ->
                    Optional.of(
                            Planned.travel(
                                    "Using a portal",
                                    () -> bot.use(portal(step.portal())).await()));
            case Waypoint.UsePortal step ->
                    Optional.of(
                            Planned.travel(
                                    "Using " + step.name(),
                                    () -> bot.use(named(step.name(), step.target())).await()));
            case Waypoint.TalkToNpc step ->
                    Optional.of(
                            Planned.errand(
                                    "Talking to " + step.name(),
                                    () -> bot.use(named(step.name(), step.target())).await()));
            case Waypoint.Vendor step ->
                    Optional.of(
                            Planned.errand(
                                    "Visiting " + step.name(),
                                    () -> bot.openShop(vendor(step)).await()));
            case Waypoint.RecallSpell step ->
                    Optional.of(
                            Planned.travel(
                                    "Casting "
                                            + bot.spell(step.spell())
                                                    .map(Spell::name)
                                                    .orElse("a recall"),
                                    () -> Recalling.cast(bot, step.spell()).await()));
            case Waypoint.Jump step ->
                    Optional.of(
                            Planned.atOnce(
                                    "Jumping",
                                    () -> {
                                        bot.face(step.heading()).await();
                                        jump(
                                                bot,
                                                step.isWalking()
                                                        ? Set.of(MoveKey.FORWARD, MoveKey.WALK)
                                                        : Set.of(MoveKey.FORWARD),
                                                step.milliseconds());
                                    }));
        };
    }

    /** The retail client's jump is at full power after its key is held for a second. */
    static void jump(Bot bot, Set<MoveKey> keys, double heldMillis) {
        try {
            bot.steer(keys).await();
            bot.jump(Math.clamp(heldMillis / 1_000, 0, 1)).await();
        } finally {
            bot.steer(Set.of());
        }
    }

    /** Guids differ between servers, so the nearest portal stands in for one that isn't here. */
    private ClientObject portal(ObjectGuid guid) {
        return find(
                "portal",
                world ->
                        world.object(guid)
                                .filter(Filters.portal())
                                .or(() ->
                                        world.within(STRAY_METRES / 3, Filters.portal()).stream()
                                                .findFirst()));
    }

    private ClientObject vendor(Waypoint.Vendor step) {
        return find(
                step.name(),
                world -> world.nearest(Filters.vendor().and(Filters.namedExactly(step.name()))));
    }

    private ClientObject named(String name, MapPlace place) {
        return find(
                name,
                world -> {
                    ToDoubleFunction<ClientObject> stray =
                            thing ->
                                    world.position(thing.guid())
                                            .map(there -> MapPlace.of(there).distanceTo(place))
                                            .orElse(Double.MAX_VALUE);
                    return world.objects(Filters.namedExactly(name)).stream()
                            .filter(thing -> stray.applyAsDouble(thing) <= STRAY_METRES)
                            .min(Comparator.comparingDouble(stray));
                });
    }

    /** After a teleport, things arrive over a moment. */
    private ClientObject find(String name, Function<WorldSnapshot, Optional<ClientObject>> search) {
        bot.waitUntil(world -> search.apply(world).isPresent(), FOR_IT_TO_APPEAR);
        return search.apply(bot.world())
                .orElseThrow(() ->
                        new ActionException(
                                ActionException.Reason.IMPOSSIBLE,
                                "There is no " + name + " here."));
    }
}
