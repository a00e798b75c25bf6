package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.PlayerNames;
import org.ispar.core.terms.EquipMask;
import org.ispar.macro.route.MapPlace;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** Takes back what a death dropped, and puts on again what was worn. */
final class OwnCorpse implements Duty {
    private static final double REACH_METRES = 60;
    private static final String CORPSE_OF = "Corpse of ";

    /** From this near, a corpse that isn't seen isn't there: a death may drop nothing. */
    private static final double SURELY_SEEN_METRES = 15;

    /** ACE keeps a player's corpse for at least as long. */
    private static final Duration LONGEST_SEARCH = Duration.ofHours(1);

    private static final Duration FOR_IT_TO_APPEAR = Duration.ofSeconds(15);
    private static final int MOST_FAILURES = 3;

    private final HuntContext hunt;
    private final Map<ObjectGuid, EquipMask> worn;
    private final Deque<ObjectGuid> toWear = new ArrayDeque<>();
    private final Holds<ObjectGuid> emptied;
    private @Nullable MapPlace place;
    private Duration diedAt = Duration.ZERO;
    private int failures;

    OwnCorpse(HuntContext hunt) {
        this.hunt = hunt;
        this.emptied = hunt.holds();
        this.worn =
                hunt.bot.world().equipment().stream()
                        .filter(thing ->
                                !thing.equippedAt()
                                        .hasAny(EquipMask.ANY_HAND.with(EquipMask.MISSILE_AMMO)))
                        .collect(Collectors.toMap(ClientObject::guid, ClientObject::equippedAt));
    }

    void died(WorldSnapshot world) {
        place = world.position(world.player().guid()).map(MapPlace::of).orElse(place);
        diedAt = world.time();
        failures = 0;
    }

    /** Where it died, until that corpse has been dealt with. */
    Optional<MapPlace> awaited() {
        return Optional.ofNullable(place);
    }

    @Override
    public Optional<Step<?>> next(WorldSnapshot world) {
        var corpse =
                world.within(REACH_METRES, Filters.corpse()).stream()
                        .filter(each ->
                                !emptied.has(each.guid())
                                        && isCorpseOf(each, world.player().name()))
                        .findFirst();
        if (corpse.isPresent()) {
            return empty(corpse.get()).offer();
        }
        giveUpIfGone(world);
        return dress(world);
    }

    private void giveUpIfGone(WorldSnapshot world) {
        var there = place;
        var since = world.time().minus(diedAt);
        if (there == null || since.compareTo(FOR_IT_TO_APPEAR) < 0) {
            return;
        }
        if (since.compareTo(LONGEST_SEARCH) > 0) {
            hunt.notice("It has not come back to its corpse, at " + there + ".");
            place = null;
        } else if (world.position(world.player().guid())
                .filter(here -> MapPlace.of(here).distanceTo(there) <= SURELY_SEEN_METRES)
                .isPresent()) {
            place = null;
        }
    }

    /** Once it has been opened, anybody may loot it. So what is left in it ends the hunt. */
    private Step<?> empty(ClientObject corpse) {
        return Step.of("Looting its own corpse", "it died here", () -> hunt.bot.takeAll(corpse))
                .interruptible()
                .onSuccess(loot -> {
                    if (!loot.left().isEmpty()) {
                        throw HuntContext.failure(
                                loot.left().stream()
                                        .map(left -> left.item().displayName())
                                        .collect(
                                                Collectors.joining(
                                                        ", ",
                                                        "it could not take from its own corpse: ",
                                                        "")));
                    }
                    emptied.hold(corpse.guid(), LONGEST_SEARCH);
                    place = null;
                    toWear.addAll(worn.keySet());
                })
                .onFailure(failure -> {
                    if (!hunt.bot.world().contents(corpse.guid()).all().isEmpty()) {
                        throw HuntContext.failure(
                                "its own corpse can't be emptied: " + failure.getMessage());
                    }
                    if (++failures >= MOST_FAILURES) {
                        emptied.hold(corpse.guid(), LONGEST_SEARCH);
                        hunt.notice("Its own corpse can't be opened: " + failure.getMessage());
                    }
                });
    }

    private Optional<Step<?>> dress(WorldSnapshot world) {
        toWear.removeIf(guid ->
                !world.isCarried(guid)
                        || world.object(guid).flatMap(ClientObject::wielder).isPresent());
        return Optional.ofNullable(toWear.peek())
                .flatMap(world::object)
                .map(thing ->
                        Step.of(
                                        "Putting on " + thing.displayName(),
                                        "it was worn before the death",
                                        () -> {
                                            toWear.remove(thing.guid());
                                            return hunt.bot.wield(
                                                    thing,
                                                    worn.getOrDefault(
                                                            thing.guid(), thing.validLocations()));
                                        })
                                .onFailure(failure ->
                                        hunt.notice(
                                                thing.displayName()
                                                        + " can't be put on: "
                                                        + failure.getMessage())));
    }

    private static boolean isCorpseOf(ClientObject corpse, String player) {
        var name = corpse.name();
        return name.startsWith(CORPSE_OF)
                && PlayerNames.areSame(name.substring(CORPSE_OF.length()), player);
    }
}
