package org.ispar.practice.combat;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.BodyPart;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.Vital;
import org.ispar.core.wire.terms.AttackConditions;
import org.ispar.practice.assets.catalogue.Island;
import org.ispar.practice.character.HealthRules;
import org.ispar.practice.content.Trait;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.MovementDescriptions;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.Npc;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.combat.DamageTaken;
import org.ispar.protocol.message.combat.PlayerEvaded;
import org.jspecify.annotations.Nullable;

/**
 * What creatures do by themselves: stroll, and fight back. None ever leaves the circle round its
 * home, which is how it stays out of walls. One that no player can see does nothing at all.
 */
public final class MonsterBehaviour implements GameRule {
    private static final float WALK_METRES_PER_SECOND = 3.12f;
    private static final float RUN_METRES_PER_SECOND = 4;
    private static final float STROLL = 0.35f;
    private static final float BITE_METRES = 1.5f;
    private static final float GIVE_UP_METRES = 70;
    private static final Duration STROLL_STEP = Duration.ofSeconds(1);
    private static final Duration RUN_STEP = Duration.ofMillis(250);
    private static final Duration BITE_INTERVAL = Duration.ofMillis(1500);
    private static final int LEAST_PAUSE_MILLIS = 3_000;
    private static final int MOST_PAUSE_MILLIS = 12_000;
    private static final double MISS_CHANCE = 0.25;

    /** What a creature is doing. Replacing a creature's plan cancels the steps of the old one. */
    private static final class Plan {
        final Npc npc;
        final @Nullable ServerPlayer foe;
        @Nullable Position goal;

        Plan(Npc npc, @Nullable ServerPlayer foe) {
            this.npc = npc;
            this.foe = foe;
        }
    }

    private final GameWorld world;
    private final HealthRules health;
    private final DeathRules deaths;
    private final Map<Npc, Plan> plans = new HashMap<>();

    public MonsterBehaviour(GameWorld world, HealthRules health, DeathRules deaths) {
        this.world = world;
        this.health = health;
        this.deaths = deaths;
    }

    @Override
    public void moved(ServerPlayer player) {
        for (var thing : player.known()) {
            if (thing instanceof Npc npc) {
                appeared(npc);
                if (notices(npc, player)) {
                    provoke(npc, player);
                }
            }
        }
    }

    @Override
    public void appeared(Npc npc) {
        boolean movesByItself = npc.home().roam() > 0 || npc.template().get(Trait.AGGRESSION) > 0;
        if (movesByItself && npc.isAlive() && !plans.containsKey(npc)) {
            pause(adopt(npc, null));
        }
    }

    /** Takes health from a monster. If it lives, {@code survived} runs and it fights back. */
    void wound(Npc monster, ServerPlayer attacker, int damage, Runnable survived) {
        health.change(monster, -damage);
        if (monster.isAlive()) {
            survived.run();
            provoke(monster, attacker);
        } else {
            plans.remove(monster);
            deaths.ofMonster(monster, attacker);
        }
    }

    void provoke(Npc monster, ServerPlayer player) {
        var plan = plans.get(monster);
        if (plan == null || plan.foe == null) {
            monster.setMode(CombatMode.MELEE);
            Announce.rest(monster);
            var fight = adopt(monster, player);
            next(fight, RUN_STEP, () -> fight(fight, player));
        }
    }

    private static boolean notices(Npc npc, ServerPlayer player) {
        int range = npc.template().get(Trait.AGGRESSION);
        return range > 0
                && npc.isAlive()
                && canBeFought(npc, player)
                && npc.gapTo(player) <= range
                && sharesRoom(npc, player);
    }

    private static boolean canBeFought(Npc npc, ServerPlayer player) {
        return player.isInWorld()
                && player.isAlive()
                && !player.isHidden()
                && npc.gapTo(player) <= GIVE_UP_METRES;
    }

    private static boolean sharesRoom(Npc npc, ServerPlayer player) {
        var mine = npc.position().cell();
        var theirs = player.position().cell();
        return mine.equals(theirs) || (mine.isOutdoors() && theirs.isOutdoors());
    }

    private Plan adopt(Npc npc, @Nullable ServerPlayer foe) {
        var plan = new Plan(npc, foe);
        plans.put(npc, plan);
        return plan;
    }

    private void next(Plan plan, Duration delay, Runnable step) {
        world.schedule()
                .after(
                        delay,
                        () -> {
                            if (plan.npc.watchers().isEmpty() || !plan.npc.isAlive()) {
                                if (plans.remove(plan.npc, plan)) {
                                    plan.npc.setMode(CombatMode.PEACE);
                                }
                            } else if (plan.equals(plans.get(plan.npc))) {
                                step.run();
                            }
                        });
    }

    private void pause(Plan plan) {
        next(
                plan,
                Duration.ofMillis(world.random().nextInt(LEAST_PAUSE_MILLIS, MOST_PAUSE_MILLIS)),
                () -> {
                    var npc = plan.npc;
                    var prey =
                            npc.watchers().stream()
                                    .filter(player -> notices(npc, player))
                                    .findFirst();
                    if (prey.isPresent()) {
                        provoke(npc, prey.get());
                    } else if (npc.home().roam() == 0) {
                        pause(plan);
                    } else {
                        var way =
                                Quaternion.ofHeading(world.random().nextFloat(360))
                                        .rotate(
                                                new Vector3(
                                                        0,
                                                        world.random().nextFloat(npc.home().roam()),
                                                        0));
                        var goal = fromHome(npc, way);
                        Announce.movement(
                                npc, MovementDescriptions.toPlace(npc, goal, false, STROLL));
                        next(plan, STROLL_STEP, () -> stroll(plan, goal));
                    }
                });
    }

    private void stroll(Plan plan, Position goal) {
        if (stepTowards(plan.npc, goal, WALK_METRES_PER_SECOND * STROLL, STROLL_STEP)) {
            pause(plan);
        } else {
            next(plan, STROLL_STEP, () -> stroll(plan, goal));
        }
    }

    private void fight(Plan plan, ServerPlayer foe) {
        var npc = plan.npc;
        if (!canBeFought(npc, foe)) {
            npc.setMode(CombatMode.PEACE);
            Announce.rest(npc);
            health.change(npc, npc.maximum(Vital.HEALTH));
            pause(adopt(npc, null));
            return;
        }
        if (plan.goal != null && stepTowards(npc, plan.goal, RUN_METRES_PER_SECOND, RUN_STEP)) {
            plan.goal = null;
        }
        boolean bites =
                npc.gapTo(foe) <= BITE_METRES && (sharesRoom(npc, foe) || npc.gapTo(foe) == 0);
        if (bites) {
            plan.goal = null;
            bite(npc, foe);
        } else {
            chase(plan, foe);
        }
        next(plan, bites ? BITE_INTERVAL : RUN_STEP, () -> fight(plan, foe));
    }

    private static void chase(Plan plan, ServerPlayer foe) {
        var npc = plan.npc;
        var towards = npc.position().offsetTo(foe.position());
        var shortOfFoe =
                npc.home()
                        .position()
                        .offsetTo(foe.position())
                        .minus(towards.normalized().times(BITE_METRES));
        var goal = fromHome(npc, shortOfFoe);
        if (goal.distanceTo(plan.goal == null ? npc.position() : plan.goal) > BITE_METRES / 3) {
            plan.goal = goal;
            Announce.movement(npc, MovementDescriptions.toPlace(npc, goal, true, 1));
        }
    }

    private void bite(Npc npc, ServerPlayer foe) {
        Announce.turn(npc, foe);
        Announce.motion(npc, MotionCommand.ATTACK_MED_1);
        if (world.random().nextDouble() < MISS_CHANCE) {
            foe.tell(new PlayerEvaded(npc.name()));
            return;
        }
        int damage = health.roll(npc.template().get(Trait.DAMAGE), foe);
        health.change(foe, -damage);
        if (foe.isAlive()) {
            foe.tell(
                    new DamageTaken(
                            npc.name(),
                            DamageType.BLUDGEON,
                            (double) damage / foe.maximum(Vital.HEALTH),
                            damage,
                            BodyPart.CHEST,
                            false,
                            AttackConditions.NONE,
                            0));
            Announce.sound(foe, Sound.HIT_FLESH_1);
            Announce.effect(foe, PlayScript.SPLATTER_MID_RIGHT_FRONT);
        } else {
            deaths.ofPlayer(foe, npc);
        }
    }

    /** True once it is there. */
    private boolean stepTowards(Npc npc, Position goal, float metresPerSecond, Duration time) {
        var way = npc.position().offsetTo(goal);
        float stride = metresPerSecond * time.toMillis() / 1000;
        boolean arrives = way.length() <= stride;
        var to =
                arrives
                        ? goal
                        : fromHome(
                                npc,
                                npc.home()
                                        .position()
                                        .offsetTo(npc.position())
                                        .plus(way.normalized().times(stride)));
        world.visibility().place(npc, to.facing(way.heading()));
        Announce.position(npc);
        if (arrives) {
            Announce.rest(npc);
        }
        return arrives;
    }

    /** The place on the ground that is so far from a creature's home, or as far as it may roam. */
    private static Position fromHome(Npc npc, Vector3 way) {
        var level = new Vector3(way.x(), way.y(), 0);
        float roam = npc.home().roam();
        return Island.grounded(
                npc.home()
                        .position()
                        .movedBy(level.length() > roam ? level.normalized().times(roam) : level));
    }
}
