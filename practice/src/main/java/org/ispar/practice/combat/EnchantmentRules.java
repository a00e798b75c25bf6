package org.ispar.practice.combat;

import java.time.Duration;
import java.util.List;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.describe.PlayerDescriptions;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.ActiveSpell;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.magic.PurgeEnchantments;
import org.ispar.protocol.message.magic.RemoveEnchantment;
import org.ispar.protocol.message.magic.UpdateEnchantment;

/** Spells that last. A new one replaces any other of its category. */
public final class EnchantmentRules {
    private static final float VITAE_PER_DEATH = 0.05f;
    private static final float LEAST_VITAE = 0.6f;

    private final GameWorld world;

    public EnchantmentRules(GameWorld world) {
        this.world = world;
    }

    void put(Creature target, PracticeSpell spell, Creature caster, float amount) {
        for (var old : List.copyOf(target.enchantments())) {
            if (old.spell() == spell) {
                target.enchantments().remove(old);
            } else if (old.spell().category() == spell.category()) {
                lift(target, old);
            }
        }
        long now = world.schedule().nowNanos();
        var on = new ActiveSpell(spell, caster.guid(), amount, now);
        target.enchantments().add(on);
        if (target instanceof ServerPlayer player) {
            player.tell(new UpdateEnchantment(PlayerDescriptions.enchantment(on, now)));
        }
        if (spell.durationSeconds() > 0) {
            world.schedule()
                    .after(Duration.ofSeconds(spell.durationSeconds()), () -> lift(target, on));
        }
    }

    void afterDeath(ServerPlayer player) {

        put(
                player,
                PracticeSpell.VITAE,
                player,
                Math.max(LEAST_VITAE, player.vitae() - VITAE_PER_DEATH));

        player.enchantments().removeIf(on -> on.spell() != PracticeSpell.VITAE);
        player.tell(new PurgeEnchantments());
    }

    /** Here one kill pays off the whole penalty. */
    void liftVitae(ServerPlayer player) {
        player.enchantments().stream()
                .filter(on -> on.spell() == PracticeSpell.VITAE && player.isAlive())
                .findFirst()
                .ifPresent(vitae -> lift(player, vitae));
    }

    private static void lift(Creature target, ActiveSpell on) {
        if (target.enchantments().remove(on) && target instanceof ServerPlayer player) {
            player.tell(new RemoveEnchantment(PlayerDescriptions.layered(on)));
        }
    }
}
