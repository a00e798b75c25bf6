package org.ispar.practice.items;

import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Trait;
import org.ispar.practice.rules.ConfirmationRules;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.UseDone;
import org.ispar.protocol.message.inventory.UseWithTarget;

/** Applying a bag of salvage to a weapon, in ACE's order: the use ends, a question follows it. */
public final class TinkeringRules implements GameRule {
    private static final int CHANCE_PERCENT = 75;

    private final GameWorld world;
    private final ItemTransfers transfers;
    private final ConfirmationRules confirmations;

    public TinkeringRules(
            GameWorld world, ItemTransfers transfers, ConfirmationRules confirmations) {
        this.world = world;
        this.transfers = transfers;
        this.confirmations = confirmations;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        if (!(action instanceof UseWithTarget use)) {
            return false;
        }
        var bag = world.owned(player, use.object());
        var weapon = world.owned(player, use.target());
        if (bag == null
                || weapon == null
                || bag.kind() != Kind.SALVAGE
                || !canBeTinkered(player, weapon)) {
            return false;
        }
        boolean isAsked =
                !player.isBusy()
                        && confirmations.ask(
                                player,
                                ConfirmationType.CRAFT_INTERACTION,
                                "You determine that you have a "
                                        + CHANCE_PERCENT
                                        + " percent chance to succeed.",
                                yes -> answered(player, bag, weapon, yes));
        player.tell(new UseDone(isAsked ? WeenieError.NONE : WeenieError.YOURE_TOO_BUSY));
        return true;
    }

    private void answered(ServerPlayer player, Thing bag, Thing weapon, boolean yes) {
        if (!yes || !player.owns(bag) || player.isTrading(bag) || !canBeTinkered(player, weapon)) {
            player.warn(WeenieError.YOU_CHICKEN_OUT);
            return;
        }
        boolean works = world.random().nextInt(100) < CHANCE_PERCENT;
        var deed =
                "the %s (workmanship %d) to the %s."
                        .formatted(
                                bag.name(), bag.template().get(Trait.WORKMANSHIP), weapon.name());
        transfers.consume(player, bag, 1);
        if (!works) {
            transfers.consume(player, weapon, 1);
        }
        player.hear(
                player.name()
                        + (works
                                ? " successfully applies " + deed
                                : " fails to apply " + deed + " The target is destroyed."),
                ChatType.CRAFT);
    }

    private static boolean canBeTinkered(ServerPlayer player, Thing weapon) {
        return weapon.kind() == Kind.MELEE_WEAPON
                && player.owns(weapon)
                && weapon.container() != null
                && !player.isTrading(weapon);
    }
}
