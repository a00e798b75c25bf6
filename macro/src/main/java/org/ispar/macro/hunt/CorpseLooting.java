package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.PlayerNames;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.StringProperty;
import org.ispar.macro.loot.LootAction;
import org.ispar.macro.loot.LootProfile;
import org.ispar.macro.loot.Verdict;
import org.ispar.macro.packs.PackSpace;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** Takes what the profile wants from the corpses of the character's own kills. */
final class CorpseLooting implements Duty {
    private static final Duration MEMORY_OF_A_CORPSE = Duration.ofMinutes(15);
    private static final double REACH_METRES = 60;
    private static final int MOST_OPENINGS = 5;

    /** Changing weapons needs room, and so do a vendor's pyreals. */
    private static final int SLOTS_KEPT_FREE = 3;

    /** Of the burden that doesn't slow. At twice that the character barely runs. */
    private static final double HEAVIEST_LOAD = 1.5;

    private final HuntContext hunt;
    private final Bot bot;
    private final Holds<ObjectGuid> earned;
    private final Holds<ObjectGuid> asked;
    private final Holds<ObjectGuid> finished;

    /** What in the present corpse has been dealt with. */
    private final Set<ObjectGuid> appraised = new HashSet<>();

    private final Set<ObjectGuid> passed = new HashSet<>();
    private @Nullable ClientObject corpse;
    private int openings;
    private boolean isOpen;

    CorpseLooting(HuntContext hunt) {
        this.hunt = hunt;
        this.bot = hunt.bot;
        this.earned = hunt.holds();
        this.asked = hunt.holds();
        this.finished = hunt.holds();
    }

    void earn(ClientObject killed) {
        earned.hold(killed.guid(), MEMORY_OF_A_CORPSE);
    }

    @Override
    public Optional<Step<?>> next(WorldSnapshot world) {
        if (corpse != null
                && world.distanceTo(corpse.guid()).orElse(Double.MAX_VALUE) > REACH_METRES) {
            corpse = null;
        }
        // What its own corpse holds must find room.
        var profile =
                hunt.plan
                        .loot()
                        .filter(_ -> hunt.loots && hunt.ownCorpse.awaited().isEmpty())
                        .orElse(null);
        if (profile == null) {
            return Optional.empty();
        }
        if (corpse == null) {
            var near =
                    world.within(
                            REACH_METRES, Filters.corpse().and(each -> !finished.has(each.guid())));
            corpse = near.stream().filter(each -> earned.has(each.guid())).findFirst().orElse(null);
            openings = 0;
            isOpen = false;
            appraised.clear();
            passed.clear();
            if (corpse == null) {
                return near.stream()
                        .filter(each -> !asked.has(each.guid()))
                        .findFirst()
                        .map(this::askWhoKilled);
            }
        }
        var current = corpse;

        if (!isOpen || world.player().openContainer().filter(current.guid()::equals).isEmpty()) {
            return open(current).offer();
        }
        return takeNext(world, profile, current)
                .or(() ->
                        Step.of(
                                        "Looting " + current.name(),
                                        "nothing more in it is wanted",
                                        () -> {
                                            finish(current);
                                            return bot.closeContainer();
                                        })
                                .offer());
    }

    /**
     * A monster may die while the hunter is busy with something else. Only its corpse then tells.
     */
    private Step<?> askWhoKilled(ClientObject unknown) {
        return Step.of(
                        "Examining " + unknown.name(),
                        "to see whose kill it is",
                        () -> {
                            asked.hold(unknown.guid(), MEMORY_OF_A_CORPSE);
                            return bot.appraise(unknown);
                        })
                .onSuccess(examined -> {
                    var killer =
                            "Killed by "
                                    + PlayerNames.withoutStaffSign(bot.world().player().name())
                                    + ".";
                    if (examined.get(StringProperty.LONG_DESC)
                            .filter(text -> text.startsWith(killer))
                            .isPresent()) {
                        earn(examined);
                    }
                });
    }

    private Step<?> open(ClientObject current) {
        return Step.of("Looting " + current.name(), "it is its kill", () -> bot.open(current))
                .interruptible()
                .onSuccess(_ -> {
                    isOpen = true;
                    if (++openings > MOST_OPENINGS) {
                        finish(current);
                    }
                })
                .onFailure(failure -> {
                    openings += 2;
                    // A refusal means that it is another's, or that another is looting it.
                    if (openings >= MOST_OPENINGS
                            || failure.reason() != ActionException.Reason.TIMED_OUT) {
                        finish(current);
                    }
                });
    }

    private Optional<Step<?>> takeNext(
            WorldSnapshot world, LootProfile profile, ClientObject current) {
        for (var thing : world.contents(current.guid()).all()) {
            if (passed.contains(thing.guid())) {
                continue;
            }
            if (profile.awaitsAppraisal(bot, thing)) {
                return Step.of(
                                "Looting " + current.name(),
                                "the profile needs to examine " + thing.displayName(),
                                () -> {
                                    // It is asked twice at most, and never judged unseen.
                                    if (!appraised.add(thing.guid())) {
                                        passed.add(thing.guid());
                                    }
                                    return bot.appraise(thing);
                                })
                        .offer();
            }
            var verdict = profile.judge(bot, thing);
            verdict.warnings().stream()
                    .limit(1)
                    .forEach(warning -> hunt.notice("In the loot profile, " + warning + "."));
            int count = LootProfile.countToTake(world, thing, verdict);
            if (count > 0 && !isUseless(thing, verdict) && hasRoomFor(world, thing, count)) {
                return take(thing, count, verdict).offer();
            }
            passed.add(thing.guid());
        }
        return Optional.empty();
    }

    private Step<?> take(ClientObject thing, int count, Verdict verdict) {
        var fate = fateOf(verdict);
        return Step.of(
                        "Taking " + thing.displayName(),
                        verdict.toString(),
                        () -> {
                            passed.add(thing.guid());
                            // Marked first, since the server may do what it never confirms.
                            hunt.spoils.mark(thing, fate);
                            return fate == Spoils.Fate.KEEP
                                    ? PackSpace.take(bot, thing, count)
                                    : PackSpace.takeApart(bot, thing);
                        })
                .onSuccess(_ -> hunt.tally.looted++)
                .onFailure(failure ->
                        hunt.notice(thing.displayName() + " was left: " + failure.getMessage()));
    }

    /**
     * A rule to salvage all the rest also meets what has no material, which would only fill the
     * packs.
     */
    private static boolean isUseless(ClientObject thing, Verdict verdict) {
        return fateOf(verdict) == Spoils.Fate.SALVAGE
                && (thing.get(IntProperty.MATERIAL_TYPE).isEmpty()
                        || thing.workmanship().isEmpty());
    }

    /** A rule that could not be judged might have kept it. */
    private static Spoils.Fate fateOf(Verdict verdict) {
        return switch (verdict.warnings().isEmpty() ? verdict.action() : LootAction.KEEP) {
            case SELL -> Spoils.Fate.SELL;
            case SALVAGE -> Spoils.Fate.SALVAGE;
            default -> Spoils.Fate.KEEP;
        };
    }

    private boolean hasRoomFor(WorldSnapshot world, ClientObject thing, int count) {
        var player = world.player();
        long burden = (long) thing.burden() * count / Math.max(1, thing.stackSize());
        if (burden > 0 && player.burden() + burden > player.burdenCapacity() * HEAVIEST_LOAD) {
            hunt.notice("It carries too much, so loot is being left.");
            hunt.isFull = true;
            return false;
        }
        boolean joinsAStack =
                hunt.belongings().stream()
                        .anyMatch(own ->
                                own.wielder().isEmpty()
                                        && own.weenieClass().equals(thing.weenieClass())
                                        && own.stackSize() + count <= own.maxStackSize());
        if (PackSpace.freeSlots(world) <= SLOTS_KEPT_FREE && !joinsAStack) {
            hunt.notice("Its packs are full, so loot is being left.");
            hunt.isFull = true;
            return false;
        }
        return true;
    }

    private void finish(ClientObject current) {
        finished.hold(current.guid(), MEMORY_OF_A_CORPSE);
        hunt.spoils.forgetWhatIsGone(bot.world());
        corpse = null;
    }
}
