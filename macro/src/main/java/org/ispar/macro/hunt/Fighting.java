package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** Chooses monsters, and fights them one at a time. It never takes a player for one. */
final class Fighting {
    /** Of fighting, not counting the breaks to heal. */
    private static final Duration LONGEST_WITHOUT_A_HIT = Duration.ofSeconds(30);

    private static final Duration LONGEST_FIGHT = Duration.ofMinutes(5);
    private static final Duration AFTER_GIVING_UP = Duration.ofMinutes(3);
    private static final double REACH_OF_AN_ATTACKER_METRES = 45;
    private static final int MOST_FAILURES = 2;

    /** Twice its reach, since a player may be walking up. */
    private static final double CLEAVE_METRES = 10;

    /** ACE tells no damage for the blow that kills, so a kill in one counts as the best hit. */
    private static final int KILL_IN_ONE = 100_000;

    private static final Map<DamageType, String> VULNERABILITIES =
            Map.of(
                    DamageType.SLASH,
                    "Blade",
                    DamageType.PIERCE,
                    "Piercing",
                    DamageType.BLUDGEON,
                    "Bludgeoning",
                    DamageType.FIRE,
                    "Fire",
                    DamageType.COLD,
                    "Cold",
                    DamageType.ACID,
                    "Acid",
                    DamageType.ELECTRIC,
                    "Lightning");

    private static final class Engagement {
        final ClientObject monster;
        final String why;
        final Deque<String> debuffs = new ArrayDeque<>();
        final int escapes;
        final long killsBefore;
        Armament armament;
        Duration fought = Duration.ZERO;
        Duration foughtAtLastHit = Duration.ZERO;
        Duration lastLook = Duration.ZERO;
        boolean hasHit;
        int failures;

        Engagement(ClientObject monster, String why, Armament armament, HuntContext hunt) {
            this.escapes = hunt.escapes;
            this.killsBefore = hunt.tally.kills;
            this.monster = monster;
            this.why = why;
            this.armament = armament;
        }
    }

    private final HuntContext hunt;
    private final Bot bot;
    private final Armory armory;
    private final Consumer<ClientObject> corpses;
    private final Travelling travelling;
    private final Bestiary bestiary = new Bestiary();
    private final Holds<ObjectGuid> givenUp;
    private @Nullable Engagement engagement;

    Fighting(
            HuntContext hunt,
            Armory armory,
            Consumer<ClientObject> corpses,
            Travelling travelling) {
        this.hunt = hunt;
        this.bot = hunt.bot;
        this.armory = armory;
        this.corpses = corpses;
        this.travelling = travelling;
        this.givenUp = hunt.holds();
    }

    /** Goes on with a fight, or answers an attack. This comes before looting. */
    Optional<Step<?>> defend(WorldSnapshot world) {
        var current = engagement;
        if (current != null
                && hunt.fights
                && isAlive(world, current.monster)
                && current.escapes == hunt.escapes) {
            return press(world, current);
        }
        engagement = null;
        return hunt.isAttacked()
                ? engage(
                        world,
                        REACH_OF_AN_ATTACKER_METRES,
                        monster -> hunt.attackers.has(monster.name()),
                        "it attacks")
                : Optional.empty();
    }

    /** Picks a new fight, once the last has been cleared up. {@link #defend} then carries it on. */
    Optional<Step<?>> seek(WorldSnapshot world) {
        return engagement != null || travelling.isPressing(world)
                ? Optional.empty()
                : engage(
                                world,
                                hunt.settings.rangeMetres,
                                monster ->
                                        world.position(monster.guid())
                                                        .filter(travelling::isNearTheWay)
                                                        .isPresent()
                                                && isInSight(monster),
                                "it is in range")
                        .map(first -> Step.waiting(first.doing, first.why, _ -> true));
    }

    void hit(String name, int amount, boolean isCritical) {
        var current = engagement;
        if (current != null && current.monster.name().equals(name) && amount > 0) {
            current.foughtAtLastHit = current.fought;
            current.hasHit = true;
            bestiary.hitsWith(name, current.armament).accept(isCritical ? amount / 2 : amount);
        }
    }

    private Optional<Step<?>> engage(
            WorldSnapshot world, double metres, Predicate<ClientObject> wanted, String why) {
        if (!hunt.fights) {
            return Optional.empty();
        }
        var found =
                world.within(metres, Filters.monster()).stream()
                        .filter(monster ->
                                !givenUp.has(monster.guid())
                                        && isAlive(world, monster)
                                        && !hunt.settings.ruleFor(monster).isIgnored())
                        .sorted(
                                Comparator.comparingInt(
                                        monster -> -hunt.settings.ruleFor(monster).priority()))
                        .filter(wanted)
                        .findFirst();
        var chosen =
                found.flatMap(monster ->
                        armamentFor(world, monster)
                                .map(armament -> new Engagement(monster, why, armament, hunt)));
        chosen.ifPresent(next -> next.debuffs.addAll(debuffsFor(next)));
        engagement = chosen.orElse(null);
        return chosen.flatMap(next -> press(world, next));
    }

    private Optional<Armament> armamentFor(WorldSnapshot world, ClientObject monster) {
        return bestiary.choose(
                monster.name(),
                armory.choices(hunt.settings.ruleFor(monster)).stream()
                        .filter(each -> canAfford(world, each) && !couldHitAPlayer(world, each))
                        .toList());
    }

    private List<String> debuffsFor(Engagement fight) {
        var told = hunt.settings.ruleFor(fight.monster).debuffs();
        if (told != null || !bestiary.isTough(fight.monster.name())) {
            return Objects.requireNonNullElse(told, List.of());
        }
        var vulnerability =
                VULNERABILITIES.entrySet().stream()
                        .filter(entry ->
                                Integer.lowestOneBit(fight.armament.element().value())
                                        == entry.getKey().value())
                        .map(entry -> entry.getValue() + " Vulnerability Other");
        return Stream.concat(
                        fight.armament.spell() == null
                                ? Stream.of("Imperil Other")
                                : Stream.empty(),
                        vulnerability)
                .toList();
    }

    private Optional<Step<?>> press(WorldSnapshot world, Engagement fight) {
        if (!canGoOn(world, fight.armament) || !canAfford(world, fight.armament)) {
            var other = armamentFor(world, fight.monster);
            if (other.isEmpty()) {
                engagement = null;
                return Optional.empty();
            }
            fight.armament = other.get();
        }
        return debuff(fight)
                .or(() -> armory.arm(world, fight.armament, "to fight " + fight.monster.name()))
                .or(() -> kill(fight).offer());
    }

    /** Each is cast once, whether or not it is resisted. */
    private Optional<Step<?>> debuff(Engagement fight) {
        fight.debuffs.removeIf(family ->
                hunt.affordableSpell(family)
                        .filter(spell -> spell.needsTarget() && !spell.isBeneficial())
                        .isEmpty());
        return Optional.ofNullable(fight.debuffs.peek())
                .flatMap(hunt::affordableSpell)
                .map(spell ->
                        Step.of(
                                        "Casting " + spell.name() + " on " + fight.monster.name(),
                                        "to weaken it",
                                        () -> {
                                            fight.debuffs.poll();
                                            return bot.goIntoRange(spell, fight.monster)
                                                    .then(_ -> bot.cast(spell.id(), fight.monster));
                                        })
                                .interruptible());
    }

    private Step<?> kill(Engagement fight) {
        var monster = fight.monster;
        var spell = fight.armament.spell();
        return Step.of(
                        "Fighting " + monster.name() + " with " + fight.armament.name(),
                        fight.why,
                        () -> {
                            fight.lastLook = hunt.now();
                            var _ = bestiary.hitsWith(monster.name(), fight.armament);
                            return spell == null
                                    ? bot.kill(monster, hunt.settings.height, hunt.settings.power)
                                    : bot.kill(monster, spell);
                        })
                .interruptible()
                .until(
                        // Left alone, a kill would go on with any other weapon in the packs.
                        world -> isHopeless(world, fight) || !canGoOn(world, fight.armament),
                        () -> {
                            if (isHopeless(bot.world(), fight)) {
                                giveUp(fight, "it can't be reached or hurt.");
                            }
                        })
                .onSuccess(corpse -> {
                    if (!fight.hasHit && hunt.tally.kills > fight.killsBefore) {
                        bestiary.hitsWith(monster.name(), fight.armament).accept(KILL_IN_ONE);
                    }
                    bestiary.fought(monster.name(), fight.fought);
                    // If another gave the last blow, only the corpse tells whose it is.
                    if (hunt.tally.kills > fight.killsBefore) {
                        corpses.accept(corpse);
                    }
                    // Blows tell only a name, and its namesakes may be peaceful.
                    hunt.attackers.release(monster.name());
                    engagement = null;
                })
                .onFailure(failure -> failed(fight, failure));
    }

    /** Running out of mana or arrows is not the monster's doing. */
    private void failed(Engagement fight, ActionException failure) {
        var world = bot.world();
        boolean isArmed =
                canAfford(world, fight.armament) && armory.isStillPossible(world, fight.armament);
        if (isAlive(world, fight.monster) && isArmed && ++fight.failures >= MOST_FAILURES) {
            giveUp(fight, String.valueOf(failure.getMessage()));
        } else if (spellHasChanged(fight)) {
            engagement = null;
        }
    }

    private boolean spellHasChanged(Engagement fight) {
        var spell = fight.armament.spell();
        return spell != null && !bot.components().missingFor(spell).isEmpty();
    }

    private static boolean isHopeless(WorldSnapshot world, Engagement fight) {
        fight.fought = fight.fought.plus(world.time().minus(fight.lastLook));
        fight.lastLook = world.time();
        return fight.fought.minus(fight.foughtAtLastHit).compareTo(LONGEST_WITHOUT_A_HIT) > 0
                || fight.fought.compareTo(LONGEST_FIGHT) > 0;
    }

    private void giveUp(Engagement fight, String why) {
        givenUp.hold(fight.monster.guid(), AFTER_GIVING_UP);
        bestiary.fought(fight.monster.name(), fight.fought);
        hunt.notice("It gave up on " + fight.monster.name() + ": " + why);
        engagement = null;
    }

    private boolean canGoOn(WorldSnapshot world, Armament armament) {
        return armory.isStillPossible(world, armament) && !couldHitAPlayer(world, armament);
    }

    /** A player killer's cleaving weapon also strikes the players beside its target. */
    private static boolean couldHitAPlayer(WorldSnapshot world, Armament armament) {
        var self = world.player().guid();
        return armament.style() == HuntSettings.Style.MELEE
                && world.object(self)
                        .filter(me ->
                                me.flags()
                                        .hasAny(
                                                ObjectFlags.PLAYER_KILLER.with(
                                                        ObjectFlags.PK_LITE_STATUS)))
                        .isPresent()
                && Optional.ofNullable(armament.weapon())
                        .or(() -> world.equipped(EquipMask.ANY_HAND.without(EquipMask.SHIELD)))
                        .filter(weapon ->
                                weapon.validLocations().has(EquipMask.TWO_HANDED)
                                        || weapon.get(IntProperty.CLEAVING).orElse(0) > 1)
                        .isPresent()
                && !world.within(
                                CLEAVE_METRES,
                                Filters.player().and(other -> !other.guid().equals(self)))
                        .isEmpty();
    }

    private static boolean canAfford(WorldSnapshot world, Armament armament) {
        return armament.spell() == null
                || armament.spell().mana() <= world.player().mana().current();
    }

    private static boolean isAlive(WorldSnapshot world, ClientObject monster) {
        return world.object(monster.guid()).filter(Filters.monster()).isPresent()
                && world.distanceTo(monster.guid()).orElse(Double.MAX_VALUE)
                        <= 2 * REACH_OF_AN_ATTACKER_METRES
                && world.entities()
                        .entity(monster.guid())
                        .filter(entity -> entity.motion().command().equals(MotionCommand.DEAD))
                        .isEmpty();
    }

    /** Without DAT files no wall is known. */
    private boolean isInSight(ClientObject monster) {
        try {
            return bot.hasLineOfSight(monster);
        } catch (ActionException _) {
            return true;
        }
    }
}
