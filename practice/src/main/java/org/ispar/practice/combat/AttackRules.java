package org.ispar.practice.combat;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.Vital;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.terms.AttackConditions;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.character.HealthRules;
import org.ispar.practice.character.StanceRules;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Trait;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.items.ItemTransfers;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.Npc;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.combat.AttackBegun;
import org.ispar.protocol.message.combat.AttackDone;
import org.ispar.protocol.message.combat.CancelAttack;
import org.ispar.protocol.message.combat.DamageDealt;
import org.ispar.protocol.message.combat.MeleeAttack;
import org.ispar.protocol.message.combat.MissileAttack;
import org.jspecify.annotations.Nullable;

/** A player's melee and missile attacks, which repeat until the target dies if the option is on. */
public final class AttackRules implements GameRule {
    /** A swing reaches this far, since the attacker sticks to its target. */
    private static final float STICKY_METRES = 4;

    private static final Duration WIND_UP = Duration.ofMillis(400);
    private static final Duration FOLLOW_THROUGH = Duration.ofMillis(400);
    private static final int FULL_REFILL_MILLIS = 800;
    private static final int FIST_DAMAGE = 4;

    /** One attack, from its request to its last AttackDone. Compared by identity. */
    private static final class RunningAttack {
        final ServerPlayer player;
        final Npc target;
        final CombatMode mode;
        AttackHeight height = AttackHeight.MEDIUM;
        float power;

        RunningAttack(ServerPlayer player, Npc target) {
            this.player = player;
            this.target = target;
            this.mode = player.mode();
        }
    }

    private final GameWorld world;
    private final Approaches approaches;
    private final ItemTransfers transfers;
    private final HealthRules health;
    private final MonsterBehaviour monsters;
    private final Projectiles projectiles;
    private final Map<ServerPlayer, RunningAttack> attacks = new HashMap<>();

    public AttackRules(
            GameWorld world,
            Approaches approaches,
            ItemTransfers transfers,
            HealthRules health,
            MonsterBehaviour monsters,
            Projectiles projectiles) {
        this.world = world;
        this.approaches = approaches;
        this.transfers = transfers;
        this.health = health;
        this.monsters = monsters;
        this.projectiles = projectiles;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case MeleeAttack(var target, var height, float power) ->
                    request(player, CombatMode.MELEE, target, height, power);
            case MissileAttack(var target, var height, float accuracy) ->
                    request(player, CombatMode.MISSILE, target, height, accuracy);
            case CancelAttack _ -> {
                if (attacks.containsKey(player)) {
                    interrupted(player);
                    approaches.cancel(player);
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public void interrupted(ServerPlayer player) {
        Optional.ofNullable(attacks.get(player)).ifPresent(this::end);
    }

    private void request(
            ServerPlayer player,
            CombatMode mode,
            ObjectGuid guid,
            AttackHeight height,
            float power) {
        var running = attacks.get(player);
        boolean fresh = running == null || !running.target.isAlive();
        if (fresh) {
            interrupted(player);
            var target = target(player, mode, guid);
            if (target == null) {
                player.tell(new AttackDone(WeenieError.ACTION_CANCELLED));
                return;
            }
            attacks.put(player, new RunningAttack(player, target));
        }
        // As on ACE, a request in mid-fight changes only how the next blow is struck.
        var current = Objects.requireNonNull(attacks.get(player));
        current.height = height;
        current.power = Float.isNaN(power) ? 0 : Math.clamp(power, 0, 1);
        if (fresh) {
            close(current);
        }
    }

    private @Nullable Npc target(ServerPlayer player, CombatMode mode, ObjectGuid guid) {
        if (!player.mode().equals(mode)) {
            return null;
        }
        if (player.isBusy() || player.isHidden()) {
            player.warn(WeenieError.YOURE_TOO_BUSY);
            return null;
        }
        var target = world.accessible(player, guid);
        if (target instanceof Creature && target.kind() != Kind.MONSTER) {
            player.warn("You cannot attack " + target.name());
            return null;
        }
        return target instanceof Npc monster && monster.isAlive() ? monster : null;
    }

    private void close(RunningAttack running) {
        var player = running.player;
        float gap = player.gapTo(running.target);
        if (running.mode.equals(CombatMode.MISSILE)) {
            aim(running, gap);
        } else if (gap <= STICKY_METRES) {
            swing(running);
        } else {
            approaches.charge(
                    player,
                    running.target,
                    () -> step(running, Duration.ZERO, () -> swing(running)),
                    () -> end(running));
        }
    }

    private void swing(RunningAttack running) {
        var player = running.player;
        Announce.turn(player, running.target);
        var gesture =
                running.height.equals(AttackHeight.HIGH)
                        ? MotionCommand.SLASH_HIGH
                        : running.height.equals(AttackHeight.LOW)
                                ? MotionCommand.SLASH_LOW
                                : MotionCommand.SLASH_MED;
        var weapon = player.equipped(Kind.MELEE_WEAPON);
        Announce.motion(player, weapon.isPresent() ? gesture : MotionCommand.ATTACK_MED_1);
        tire(player);
        step(
                running,
                WIND_UP,
                () -> {
                    int damage =
                            weapon.map(item -> item.template().get(Trait.DAMAGE))
                                    .orElse(FIST_DAMAGE);
                    strike(
                            running,
                            weapon.isPresent() ? DamageType.SLASH : DamageType.BLUDGEON,
                            damage * (0.5 + running.power));
                });
    }

    private void aim(RunningAttack running, float gap) {
        var player = running.player;
        var arrows = player.equipped(Kind.ARROWS).orElse(null);
        if (arrows == null || player.equipped(Kind.BOW).isEmpty()) {
            player.warn("You are out of ammunition!");
            end(running);
        } else if (gap > Projectiles.RANGE_METRES) {
            player.warn(WeenieError.MISSILE_OUT_OF_RANGE);
            end(running);
        } else {
            Announce.turn(player, running.target);
            Announce.motion(player, MotionCommand.AIM_LEVEL);
            step(running, WIND_UP, () -> loose(running, arrows));
        }
    }

    private void loose(RunningAttack running, Thing arrows) {
        var player = running.player;
        if (!player.equals(arrows.wielder())) {
            end(running);
            return;
        }
        tire(player);
        Announce.sound(player, Sound.BOW_RELEASE);
        projectiles.launch(
                player,
                running.target,
                arrows.name(),
                PracticeModel.ARROW,
                () -> {
                    strike(running, DamageType.PIERCE, arrows.template().get(Trait.DAMAGE));
                    StanceRules.nock(player, player.mode().equals(CombatMode.MISSILE));
                });
        StanceRules.nock(player, false);
        Announce.motion(player, MotionCommand.RELOAD);
        transfers.consume(player, arrows, 1);
    }

    private void strike(RunningAttack running, DamageType type, double strength) {
        var player = running.player;
        var target = running.target;
        if (target.isInWorld() && target.isAlive()) {
            int damage =
                    health.roll(strength + player.enchantedBy(PracticeSpell.BLOOD_DRINKER), target);
            monsters.wound(
                    target,
                    player,
                    damage,
                    () -> {
                        player.tell(
                                new DamageDealt(
                                        target.name(),
                                        type,
                                        (double) damage / target.maximum(Vital.HEALTH),
                                        damage,
                                        false,
                                        AttackConditions.NONE,
                                        0));
                        Announce.sound(target, Sound.HIT_FLESH_1);
                        Announce.effect(target, PlayScript.SPLATTER_MID_LEFT_FRONT);
                    });
        }
        step(running, FOLLOW_THROUGH, () -> repeat(running));
    }

    private void repeat(RunningAttack running) {
        if (!running.player.hasOption(CharacterOption.AUTO_REPEAT_ATTACKS)) {
            end(running);
            return;
        }
        running.player.tell(new AttackDone(WeenieError.NONE));
        step(
                running,
                Duration.ofMillis(Math.round(FULL_REFILL_MILLIS * running.power)),
                () -> {
                    running.player.tell(new AttackBegun());
                    close(running);
                });
    }

    /** Goes on after a while, or ends the attack if its target or its stance has gone by then. */
    private void step(RunningAttack running, Duration delay, Runnable next) {
        world.later(
                running.player,
                delay,
                () -> {
                    boolean goesOn =
                            running.equals(attacks.get(running.player))
                                    && running.target.isInWorld()
                                    && running.target.isAlive()
                                    && running.player.mode().equals(running.mode);
                    if (goesOn) {
                        next.run();
                    } else {
                        end(running);
                    }
                });
    }

    private void end(RunningAttack running) {
        if (attacks.remove(running.player, running)) {
            running.player.tell(new AttackDone(WeenieError.ACTION_CANCELLED));
        }
    }

    private static void tire(ServerPlayer player) {
        player.change(Vital.STAMINA, -1);
        Announce.vital(player, Vital.STAMINA);
    }
}
