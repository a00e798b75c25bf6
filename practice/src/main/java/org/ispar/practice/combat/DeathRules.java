package org.ispar.practice.combat;

import java.time.Duration;
import java.util.List;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.Vital;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.character.ExperienceRules;
import org.ispar.practice.character.StanceRules;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Trait;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.items.ContainerRules;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.rules.Villages;
import org.ispar.practice.travel.TeleportRules;
import org.ispar.practice.truth.CharacterStats;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.Npc;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.combat.KillerNotification;
import org.ispar.protocol.message.combat.PlayerKilled;
import org.ispar.protocol.message.combat.VictimNotification;
import org.ispar.protocol.message.player.Suicide;
import org.jspecify.annotations.Nullable;

/** Death: a monster leaves a corpse and respawns, and a player returns to its lifestone. */
public final class DeathRules implements GameRule {
    private static final Duration FALL_TIME = Duration.ofMillis(500);
    private static final Duration REVIVE_DELAY = Duration.ofMillis(1500);
    private static final float REVIVED_SHARE = 0.75f;

    private final GameWorld world;
    private final Villages villages;
    private final ContainerRules containers;
    private final TeleportRules teleports;
    private final EnchantmentRules enchantments;
    private final StanceRules stances;
    private final ExperienceRules experienceRules;

    public DeathRules(
            GameWorld world,
            Villages villages,
            ContainerRules containers,
            TeleportRules teleports,
            EnchantmentRules enchantments,
            StanceRules stances,
            ExperienceRules experienceRules) {
        this.world = world;
        this.villages = villages;
        this.containers = containers;
        this.teleports = teleports;
        this.enchantments = enchantments;
        this.stances = stances;
        this.experienceRules = experienceRules;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        if (!(action instanceof Suicide)) {
            return false;
        }
        if (player.isAlive()) {
            player.change(Vital.HEALTH, -player.current(Vital.HEALTH));
            Announce.vital(player, Vital.HEALTH);
            ofPlayer(player, player);
        }
        return true;
    }

    /** The monster has no health left. */
    public void ofMonster(Npc monster, @Nullable ServerPlayer killer) {
        if (killer != null) {
            killer.tell(new KillerNotification("You killed " + monster.name() + "!"));
            experienceRules.reward(killer, monster.template().get(Trait.EXPERIENCE));
            enchantments.liftVitae(killer);
        }
        monster.setMode(CombatMode.PEACE);
        Announce.rest(monster);
        world.schedule()
                .after(
                        FALL_TIME,
                        () -> {
                            if (monster.isInWorld()) {
                                containers.leaveCorpse(
                                        monster,
                                        killer,
                                        monster.kind() == Kind.MONSTER
                                                ? monster.template().contents()
                                                : List.of());
                                world.visibility().destroy(monster);
                            }
                        });
        if (monster.respawns()) {
            world.schedule()
                    .after(
                            Duration.ofSeconds(monster.template().get(Trait.RESPAWN_SECONDS)),
                            () ->
                                    Announce.effect(
                                            villages.spawn(monster.home(), true),
                                            PlayScript.CREATE));
        }
    }

    /** The player has no health left. It loses its enchantments, but none of its things. */
    public void ofPlayer(ServerPlayer player, Creature killer) {
        world.forEachRule(rule -> rule.interrupted(player));
        if (killer.equals(player)) {
            player.warn(WeenieError.YOU_KILLED_YOURSELF);
        } else {
            player.tell(new VictimNotification("You were killed by " + killer.name() + "!"));
        }
        var message =
                player.name()
                        + (killer.equals(player)
                                ? " died!"
                                : " was killed by " + killer.name() + "!");
        Announce.to(
                Announce.otherWatchers(player),
                new PlayerKilled(message, player.guid(), killer.guid()));
        Announce.property(player, IntProperty.NUM_DEATHS, player.stats().countDeath());
        enchantments.afterDeath(player);
        Announce.rest(player);
        world.later(player, REVIVE_DELAY, () -> revive(player, killer));
    }

    private void revive(ServerPlayer player, Creature killer) {
        containers.leaveCorpse(player, killer, List.of());
        player.hear(
                "You have retained all your items. You do not need to recover your corpse!",
                ChatType.BROADCAST);
        for (var vital : CharacterStats.VITALS) {
            player.change(
                    vital,
                    Math.round(player.maximum(vital) * REVIVED_SHARE) - player.current(vital));
            Announce.vital(player, vital);
        }
        teleports.teleport(player, player.lifestone());
        stances.set(player, CombatMode.PEACE);
    }
}
