package org.ispar.practice.items;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.character.HealthRules;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Trait;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.StockTemplates;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.Salvage;
import org.ispar.protocol.message.inventory.SalvageResult;
import org.ispar.protocol.message.inventory.UseDone;
import org.ispar.protocol.message.inventory.UseWithTarget;
import org.jspecify.annotations.Nullable;

/** Using one thing on another: keys, healing kits, and the tool that salvages. */
public final class UseOnRules implements GameRule {
    private static final Duration HEALING_TIME = Duration.ofMillis(600);

    private final GameWorld world;
    private final ItemTransfers transfers;
    private final Approaches approaches;
    private final HealthRules health;

    public UseOnRules(
            GameWorld world, ItemTransfers transfers, Approaches approaches, HealthRules health) {
        this.world = world;
        this.transfers = transfers;
        this.approaches = approaches;
        this.health = health;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case UseWithTarget(var tool, var target) ->
                    use(player, world.owned(player, tool), world.accessible(player, target));
            case Salvage request -> salvage(player, request);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void use(ServerPlayer player, @Nullable Thing tool, @Nullable Thing target) {
        if (tool == null || target == null) {
            UseRules.done(player);
        } else if (player.isTrading(tool)) {
            player.tell(new UseDone(WeenieError.TRADE_ITEM_BEING_TRADED));
        } else if (player.isBusy()) {
            player.tell(new UseDone(WeenieError.YOURE_TOO_BUSY));
        } else if (tool.kind() != Kind.KEY && tool.kind() != Kind.HEALING_KIT) {
            player.warn("Cannot use the " + tool.name() + " with the " + target.name());
            UseRules.done(player);
        } else {
            approaches.face(
                    player, target, () -> apply(player, tool, target), () -> UseRules.done(player));
        }
    }

    private void apply(ServerPlayer player, Thing tool, Thing target) {
        if (!player.owns(tool)) {
            UseRules.done(player);
        } else if (tool.kind() == Kind.KEY) {
            player.tell(new UseDone(unlock(player, tool, target)));
        } else if (!(target instanceof ServerPlayer patient)) {
            player.tell(new UseDone(WeenieError.YOU_CANT_HEAL_THAT));
        } else if (patient.healthFraction() == 1) {
            player.warn(WeenieError.SOMEONE_IS_AT_FULL_HEALTH, patient.name());
            UseRules.done(player);
        } else {
            Announce.motion(
                    player,
                    patient.equals(player)
                            ? MotionCommand.SKILL_HEAL_SELF
                            : MotionCommand.SKILL_HEAL_OTHER);
            world.keepBusy(player, HEALING_TIME, () -> heal(player, tool, patient));
        }
    }

    private WeenieError unlock(ServerPlayer player, Thing key, Thing target) {
        if (target.kind() != Kind.DOOR && target.kind() != Kind.CHEST) {
            return WeenieError.YOU_CANNOT_LOCK_OR_UNLOCK_THAT;
        }
        if (target.isOpen()) {
            return WeenieError.YOU_CANNOT_LOCK_WHAT_IS_OPEN;
        }
        if (!target.hasLock()
                || !target.template().details().lock().equals(key.template().details().lock())) {
            return WeenieError.KEY_DOESNT_FIT_THIS_LOCK;
        }
        if (!target.isLocked()) {
            return WeenieError.LOCK_ALREADY_UNLOCKED;
        }
        target.setLocked(false);
        Announce.lock(target);
        var left =
                key.uses() == 1
                        ? "Your key is used up."
                        : "Your key has " + (key.uses() - 1) + " uses left.";
        player.hear("The " + target.name() + " has been unlocked.\n" + left, ChatType.BROADCAST);
        wear(player, key);
        Announce.sound(target, Sound.LOCK_SUCCESS);
        return WeenieError.NONE;
    }

    private void heal(ServerPlayer healer, Thing kit, ServerPlayer patient) {
        if (healer.owns(kit) && healer.isAlive() && patient.isAlive()) {
            int gain = health.change(patient, kit.template().get(Trait.AMOUNT));
            var left =
                    kit.uses() == 1 ? " is used up." : " has " + (kit.uses() - 1) + " uses left.";
            healer.hear(
                    "You heal "
                            + (patient.equals(healer) ? "yourself" : patient.name())
                            + " for "
                            + gain
                            + " Health points. Your "
                            + kit.name()
                            + left,
                    ChatType.BROADCAST);
            if (!patient.equals(healer)) {
                patient.hear(
                        healer.name() + " heals you for " + gain + " Health points.",
                        ChatType.BROADCAST);
            }
            wear(healer, kit);
        }
        Announce.rest(healer);
        UseRules.done(healer);
    }

    private void wear(ServerPlayer player, Thing tool) {
        tool.setUses(tool.uses() - 1);
        if (tool.uses() == 0) {
            transfers.consume(player, tool, 1);
        } else {
            Announce.property(player, tool, IntProperty.STRUCTURE, tool.uses());
        }
    }

    /** Each thing gives a bag of its own. As on ACE, if nothing can be salvaged nothing is said. */
    private void salvage(ServerPlayer player, Salvage request) {
        var tool = world.owned(player, request.tool());
        if (tool == null || tool.kind() != Kind.SALVAGE_TOOL) {
            player.warn(
                    tool == null
                            ? WeenieError.YOU_DO_NOT_OWN_THAT_SALVAGE_TOOL
                            : WeenieError.NOT_A_SALVAGE_TOOL);
            return;
        }
        var made = new SalvageBags();
        for (var guid : request.items()) {
            var item = world.owned(player, guid);
            var material = item == null ? null : item.template().details().material();
            if (item == null
                    || material == null
                    || item.container() == null
                    || item.kind() == Kind.PACK) {
                continue;
            }
            if (player.isTrading(item)) {
                player.warn(WeenieError.YOU_CANNOT_SALVAGE_ITEMS_IN_TRADING);
                continue;
            }
            int workmanship = item.template().get(Trait.WORKMANSHIP);
            boolean isBag = item.kind() == Kind.SALVAGE;
            made.add(
                    material,
                    workmanship,
                    isBag
                            ? item.uses()
                            : Math.min(
                                    StockTemplates.SALVAGE_PER_BAG,
                                    (1 + workmanship) * item.stackSize()),
                    isBag);
            transfers.consume(player, item, item.stackSize());
        }
        var yields = new ArrayList<SalvageResult.Yield>();
        for (var filled : made.bags) {
            var bag =
                    world.registry()
                            .create(
                                    StockTemplates.salvage(
                                            filled.material, filled.roundedWorkmanship()));
            bag.setUses(filled.units);
            transfers.receive(player, bag);
            yields.add(
                    new SalvageResult.Yield(
                            filled.material, filled.roundedWorkmanship(), filled.units));
        }
        if (!yields.isEmpty()) {
            player.tell(new SalvageResult(Skill.SALVAGING, List.of(), yields, 0));
        }
    }
}
