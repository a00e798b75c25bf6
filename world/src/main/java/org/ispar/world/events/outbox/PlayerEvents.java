package org.ispar.world.events.outbox;

import java.util.Optional;
import org.ispar.core.terms.BodyPart;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.Vital;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.AttackEvaded;
import org.ispar.world.events.ConfirmationAsked;
import org.ispar.world.events.ConfirmationExpired;
import org.ispar.world.events.CreatureKilled;
import org.ispar.world.events.DamageDealt;
import org.ispar.world.events.DamageTaken;
import org.ispar.world.events.EnchantmentAdded;
import org.ispar.world.events.EnchantmentRemoved;
import org.ispar.world.events.EnteredWorld;
import org.ispar.world.events.FellowshipChanged;
import org.ispar.world.events.LeftWorld;
import org.ispar.world.events.PlayerDied;
import org.ispar.world.events.ShopChanged;
import org.ispar.world.events.TradeChanged;
import org.ispar.world.events.VitalChanged;
import org.ispar.world.player.Confirmation;
import org.ispar.world.player.Enchantment;
import org.ispar.world.player.Fellowship;
import org.ispar.world.player.Shop;
import org.ispar.world.player.Trade;
import org.ispar.world.player.VitalLevel;

/** The events about the player. */
public final class PlayerEvents {
    private PlayerEvents() {}

    /** See {@link EnteredWorld}. */
    public record Entered(WorldSnapshot world) implements EnteredWorld {}

    /** See {@link LeftWorld}. */
    public record Left(WorldSnapshot world, WorldSnapshot before) implements LeftWorld {}

    /** See {@link VitalChanged}. */
    public record VitalChange(WorldSnapshot world, Vital vital, VitalLevel before, VitalLevel after)
            implements VitalChanged {}

    /** See {@link PlayerDied}. */
    public record Died(WorldSnapshot world, String text) implements PlayerDied {}

    /** See {@link CreatureKilled}. */
    public record Killed(WorldSnapshot world, String text) implements CreatureKilled {}

    /** See {@link DamageDealt}. */
    public record Dealt(
            WorldSnapshot world,
            String targetName,
            int amount,
            DamageType damageType,
            boolean isCritical)
            implements DamageDealt {}

    /** See {@link DamageTaken}. */
    public record Taken(
            WorldSnapshot world,
            String attackerName,
            int amount,
            DamageType damageType,
            boolean isCritical,
            BodyPart bodyPart)
            implements DamageTaken {}

    /** See {@link AttackEvaded}. */
    public record Evaded(WorldSnapshot world, String opponentName, boolean playerEvaded)
            implements AttackEvaded {}

    /** See {@link EnchantmentAdded}. */
    public record Enchanted(WorldSnapshot world, Enchantment enchantment)
            implements EnchantmentAdded {}

    /** See {@link EnchantmentRemoved}. */
    public record Disenchanted(WorldSnapshot world, Enchantment enchantment)
            implements EnchantmentRemoved {}

    /** See {@link ConfirmationAsked}. */
    public record Asked(WorldSnapshot world, Confirmation confirmation)
            implements ConfirmationAsked {}

    /** See {@link ConfirmationExpired}. */
    public record Expired(WorldSnapshot world, Confirmation confirmation)
            implements ConfirmationExpired {}

    /** See {@link ShopChanged}. */
    public record ShopChange(WorldSnapshot world, Optional<Shop> shop) implements ShopChanged {}

    /** See {@link TradeChanged}. */
    public record TradeChange(WorldSnapshot world, Optional<Trade> before, Optional<Trade> after)
            implements TradeChanged {}

    /** See {@link FellowshipChanged}. */
    public record FellowshipChange(
            WorldSnapshot world, Optional<Fellowship> before, Optional<Fellowship> after)
            implements FellowshipChanged {}
}
