package org.ispar.practice.items;

import java.util.List;
import java.util.function.Supplier;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Trait;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.PhysicsDescriptions;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.chat.TransientString;
import org.ispar.protocol.message.inventory.MergeStacks;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.SplitToContainer;
import org.ispar.protocol.message.inventory.SplitToGround;
import org.ispar.protocol.message.inventory.SplitToWield;
import org.jspecify.annotations.Nullable;

/** Splitting and merging. */
public final class StackRules implements GameRule {
    private final GameWorld world;
    private final ItemTransfers transfers;
    private final MoveChecks moveChecks;

    public StackRules(GameWorld world, ItemTransfers transfers, MoveChecks moveChecks) {
        this.world = world;
        this.transfers = transfers;
        this.moveChecks = moveChecks;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case SplitToContainer request -> split(player, request);
            case SplitToGround(var stack, int amount) -> splitToGround(player, stack, amount);
            case SplitToWield request -> splitToWield(player, request);
            case MergeStacks request -> merge(player, request);
            default -> {
                return false;
            }
        }
        return true;
    }

    private static @Nullable MoveRefusal whyNotSplit(ServerPlayer player, Thing stack, int amount) {
        if (!stack.template().stacks()) {
            return MoveRefusal.saying("You cannot split that!");
        }
        return amount <= 0 || amount >= stack.stackSize()
                ? MoveRefusal.saying("Split amount not valid!")
                : MoveChecks.whyNotTake(player, stack, amount);
    }

    private void split(ServerPlayer player, SplitToContainer request) {
        var stack = world.accessible(player, request.stack());
        var container = world.accessible(player, request.container());
        if (stack == null || container == null) {
            MoveRefusal.saying(
                            stack == null
                                    ? "Source stack not found!"
                                    : "Target container not found!")
                    .send(player, request.stack());
            return;
        }
        Supplier<@Nullable MoveRefusal> check =
                () -> {
                    var refusal = whyNotSplit(player, stack, request.amount());
                    refusal =
                            refusal == null
                                    ? MoveChecks.whyNotPut(player, stack, container)
                                    : refusal;
                    return refusal == null && container.items().size() >= container.itemCapacity()
                            ? MoveChecks.noRoom(stack)
                            : refusal;
                };
        moveChecks.between(
                player,
                stack,
                container,
                check,
                () -> {
                    var part = world.registry().create(stack.template(), request.amount());
                    container.insert(part, request.slot());
                    player.send(PhysicsDescriptions.create(part));
                    player.tell(
                            new PutInContainer(
                                    part.guid(),
                                    container.guid(),
                                    container.items().indexOf(part),
                                    SlotKind.ITEM));
                    ItemTransfers.resize(player, stack, -request.amount());
                    if (!player.owns(stack) || !player.owns(part)) {
                        finishReaching(
                                player,
                                stack,
                                player.owns(part) ? Sound.PICK_UP_ITEM : Sound.DROP_ITEM);
                    }
                });
    }

    private void splitToGround(ServerPlayer player, ObjectGuid guid, int amount) {
        var stack = world.owned(player, guid);
        if (stack == null) {
            MoveRefusal.saying("Stack not found!").send(player, guid);
            return;
        }
        moveChecks.bendDown(
                player,
                stack,
                () -> stack.isAttuned() ? MoveRefusal.ATTUNED : whyNotSplit(player, stack, amount),
                () -> {
                    ItemTransfers.resize(player, stack, -amount);
                    moveChecks.setDown(player, world.registry().create(stack.template(), amount));
                    finishReaching(player, stack, Sound.DROP_ITEM);
                });
    }

    private void splitToWield(ServerPlayer player, SplitToWield request) {
        var stack = world.owned(player, request.stack());
        if (stack == null) {
            MoveRefusal.saying("Source stack not found!").send(player, request.stack());
            return;
        }
        var refusal = whyNotSplit(player, stack, request.amount());
        if (!MoveRefusal.sent(
                refusal == null
                        ? MoveRules.whyNotWield(player, stack, request.location())
                        : refusal,
                player,
                stack.guid())) {
            var part = world.registry().create(stack.template(), request.amount());
            ItemTransfers.resize(player, stack, -request.amount());
            transfers.equip(player, part);
            player.send(PhysicsDescriptions.create(part));
        }
    }

    private void merge(ServerPlayer player, MergeStacks request) {
        var source = world.accessible(player, request.source());
        var target = world.accessible(player, request.target());
        if (source == null || target == null) {
            MoveRefusal.saying(
                            source == null ? "Source stack not found!" : "Target stack not found!")
                    .send(player, request.source());
            return;
        }
        moveChecks.between(
                player,
                source,
                target,
                () -> whyNotMerge(player, source, target, request.amount()),
                () -> transfer(player, source, target, Math.min(request.amount(), roomIn(target))));
    }

    private static @Nullable MoveRefusal whyNotMerge(
            ServerPlayer player, Thing source, Thing target, int amount) {
        if (!source.template().stacks()
                || source.equals(target)
                || target.root().kind() == Kind.CORPSE) {
            return MoveRefusal.saying("You cannot merge those items!");
        }
        if (!source.template().id().equals(target.template().id())) {
            return new MoveRefusal(
                    new TransientString("Stacks not compatible!"),
                    WeenieError.YOU_CANNOT_MERGE_DIFFERENT_STACKS);
        }
        if (amount <= 0 || amount > source.stackSize()) {
            return MoveRefusal.saying("Merge amount not valid!");
        }
        if (roomIn(target) == 0) {
            return MoveRefusal.SILENT;
        }
        if (source.isAttuned() && player.owns(source) && !player.owns(target)) {
            return MoveRefusal.ATTUNED;
        }
        return player.isTrading(target)
                ? MoveRefusal.IN_TRADE
                : MoveChecks.whyNotTake(player, source, amount);
    }

    private void transfer(ServerPlayer player, Thing source, Thing target, int amount) {
        boolean reached = !player.owns(source) || !player.owns(target);
        var watchers = List.<ServerPlayer>of();
        if (amount < source.stackSize()) {
            ItemTransfers.resize(player, source, -amount);
        } else {
            watchers = world.visibility().takeOutOfWorld(source);
            transfers.remove(player, source);
        }
        ItemTransfers.resize(player, target, amount);
        if (reached) {
            finishReaching(
                    player, target, player.owns(target) ? Sound.PICK_UP_ITEM : Sound.DROP_ITEM);
        }
        Announce.to(watchers, Announce.deletion(source));
    }

    private static int roomIn(Thing stack) {
        return stack.template().get(Trait.MAX_STACK) - stack.stackSize();
    }

    private static void finishReaching(ServerPlayer player, Thing stack, Sound sound) {
        Announce.burden(player);
        if (stack.kind() == Kind.COINS) {
            ItemTransfers.announceCoins(player);
        }
        MoveChecks.standUp(player, sound);
    }
}
