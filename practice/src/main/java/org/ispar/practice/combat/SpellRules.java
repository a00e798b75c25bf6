package org.ispar.practice.combat;

import java.time.Duration;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.Vital;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.character.HealthRules;
import org.ispar.practice.content.Kind;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.travel.TeleportRules;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.Npc;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.chat.HearSpeech;
import org.ispar.protocol.message.inventory.UseDone;
import org.ispar.protocol.message.magic.CastSpell;
import org.ispar.protocol.message.magic.CastSpellOn;
import org.jspecify.annotations.Nullable;

/** Casting. It needs magic mode and mana, but no components, and it never fizzles. */
public final class SpellRules implements GameRule {
    private static final Duration WIND_UP = Duration.ofMillis(500);
    private static final Duration RECOIL = Duration.ofMillis(500);
    private static final int BOLT_DAMAGE = 20;
    private static final int HARM_DAMAGE = 12;
    private static final int RESTORED = 25;
    private static final int BONUS = 10;

    private final GameWorld world;
    private final HealthRules health;
    private final MonsterBehaviour monsters;
    private final Projectiles projectiles;
    private final EnchantmentRules enchantments;
    private final TeleportRules teleports;

    public SpellRules(
            GameWorld world,
            HealthRules health,
            MonsterBehaviour monsters,
            Projectiles projectiles,
            EnchantmentRules enchantments,
            TeleportRules teleports) {
        this.world = world;
        this.health = health;
        this.monsters = monsters;
        this.projectiles = projectiles;
        this.enchantments = enchantments;
        this.teleports = teleports;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case CastSpell(var spell) -> request(player, spell, player.guid());
            case CastSpellOn(var target, var spell) -> request(player, spell, target);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void request(ServerPlayer player, SpellId id, ObjectGuid guid) {
        var spell = PracticeSpell.of(id).filter(_ -> player.spellbook().contains(id)).orElse(null);
        if (!player.mode().equals(CombatMode.MAGIC)) {
            done(player, WeenieError.NONE);
        } else if (player.isBusy()) {
            done(player, WeenieError.YOURE_TOO_BUSY);
        } else if (spell == null) {
            done(player, WeenieError.MAGIC_INVALID_SPELL_TYPE);
        } else {
            begin(
                    player,
                    spell,
                    spell.target() == PracticeSpell.Target.SELF
                            ? player
                            : world.accessible(player, guid));
        }
    }

    private void begin(ServerPlayer player, PracticeSpell spell, @Nullable Thing thing) {
        if (thing == null) {
            done(player, WeenieError.TARGET_NOT_ACQUIRED);
        } else if (!(thing instanceof Creature target) || !suits(player, spell, target)) {
            player.warn(spell.title() + " cannot be cast on " + thing.name() + ".");
            done(player, WeenieError.NONE);
        } else if (player.gapTo(target) > Projectiles.RANGE_METRES) {
            done(player, WeenieError.MISSILE_OUT_OF_RANGE);
        } else if (player.current(Vital.MANA) < spell.mana()) {
            done(player, WeenieError.YOU_DONT_HAVE_ENOUGH_MANA_TO_CAST);
        } else {
            windUp(player, spell, target);
        }
    }

    private static boolean suits(ServerPlayer player, PracticeSpell spell, Creature target) {
        return switch (spell.effect()) {
            case BOLT, HARM, DEBUFF -> target.kind() == Kind.MONSTER;
            case BUFF, RESTORE, RECALL ->
                    target instanceof ServerPlayer
                            && target.equals(player)
                                    == (spell.target() == PracticeSpell.Target.SELF);
        };
    }

    private void windUp(ServerPlayer player, PracticeSpell spell, Creature target) {
        if (!target.equals(player)) {
            Announce.turn(player, target);
        }
        Announce.toWatchers(
                player,
                new HearSpeech(spell.title(), player.name(), player.guid(), ChatType.SPELLCASTING));
        Announce.motion(
                player,
                target.equals(player) ? MotionCommand.MAGIC_SELF_HEART : MotionCommand.MAGIC_BLAST);
        world.keepBusy(
                player,
                WIND_UP,
                () -> {
                    if (player.isAlive() && target.isInWorld() && target.isAlive()) {
                        player.change(Vital.MANA, -spell.mana());
                        Announce.vital(player, Vital.MANA);
                        release(player, spell, target);
                    }
                    Announce.rest(player);
                    world.keepBusy(player, RECOIL, () -> done(player, WeenieError.NONE));
                });
    }

    private void release(ServerPlayer player, PracticeSpell spell, Creature target) {
        switch (spell.effect()) {
            case BOLT ->
                    projectiles.launch(
                            player,
                            target,
                            spell.title(),
                            spell.projectile().orElseThrow(),
                            () -> harm(player, spell, (Npc) target, BOLT_DAMAGE));
            case HARM -> harm(player, spell, (Npc) target, HARM_DAMAGE);
            case RECALL -> teleports.teleport(player, player.lifestone());
            case RESTORE -> restore(player, spell, (ServerPlayer) target);
            case BUFF, DEBUFF -> enchant(player, spell, target);
        }
        if (spell.targetScript() != 0) {
            Announce.effect(target, PlayScript.of(spell.targetScript()));
        }
    }

    private void harm(ServerPlayer player, PracticeSpell spell, Npc target, int strength) {
        if (target.isInWorld() && target.isAlive()) {
            int damage = health.roll(strength, target);
            monsters.wound(
                    target,
                    player,
                    damage,
                    () ->
                            player.hear(
                                    "You hit "
                                            + target.name()
                                            + " for "
                                            + damage
                                            + " points with "
                                            + spell.title()
                                            + ".",
                                    ChatType.MAGIC));
        }
    }

    private void restore(ServerPlayer player, PracticeSpell spell, ServerPlayer target) {
        boolean stamina = spell == PracticeSpell.REVITALIZE_SELF;
        int gain =
                stamina ? target.change(Vital.STAMINA, RESTORED) : health.change(target, RESTORED);
        if (stamina) {
            Announce.vital(target, Vital.STAMINA);
        }
        var points = gain + " points of " + (stamina ? "stamina" : "health") + ".";
        if (target.equals(player)) {
            player.hear("You cast " + spell.title() + " and restore " + points, ChatType.MAGIC);
        } else {
            player.hear(
                    "With " + spell.title() + " you restore to " + target.name() + " " + points,
                    ChatType.MAGIC);
            target.hear(
                    player.name() + " casts " + spell.title() + " and restores " + points,
                    ChatType.MAGIC);
        }
    }

    private void enchant(ServerPlayer player, PracticeSpell spell, Creature target) {
        player.hear(
                "You cast "
                        + spell.title()
                        + " on "
                        + (target.equals(player) ? "yourself" : target.name()),
                ChatType.MAGIC);
        if (target instanceof Npc monster) {
            monsters.provoke(monster, player);
        } else if (!target.equals(player)) {
            ((ServerPlayer) target)
                    .hear(player.name() + " cast " + spell.title() + " on you", ChatType.MAGIC);
        }
        enchantments.put(
                target,
                spell,
                player,
                spell.effect() == PracticeSpell.Effect.BUFF ? BONUS : -BONUS);
    }

    private static void done(ServerPlayer player, WeenieError error) {
        player.tell(new UseDone(error));
    }
}
