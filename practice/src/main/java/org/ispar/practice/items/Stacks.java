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
import org.ispar.practice.describe.Bodies;
import org.ispar.practice.scene.Scene;
import org.ispar.practice.scene.Subject;
import org.ispar.practice.truth.Player;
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
public final class Stacks implements Subject {
    private final Scene scene;
    private final Belongings belongings;
    private final Handling handling;

    public Stacks(Scene scene, Belongings belongings, Handling handling) {
        this.scene = scene;
        this.belongings = belongings;
        this.handling = handling;
    }

    @Override
    public boolean handle(Player player, GameAction action) {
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

    private static @Nullable Refusal whyNotSplit(Player player, Thing stack, int amount) {
        if (!stack.template().stacks()) {
            return Refusal.saying("You cannot split that!");
        }
        return amount <= 0 || amount >= stack.stackSize()
                ? Refusal.saying("Split amount not valid!")
                : Handling.whyNotTake(player, stack, amount);
    }

    private void split(Player player, SplitToContainer request) {
        var stack = scene.accessible(player, request.stack());
        var container = scene.accessible(player, request.container());
        if (stack == null || container == null) {
            Refusal.saying(
                            stack == null
                                    ? "Source stack not found!"
                                    : "Target container not found!")
                    .send(player, request.stack());
            return;
        }
        Supplier<@Nullable Refusal> check =
                () -> {
                    var refusal = whyNotSplit(player, stack, request.amount());
                    refusal =
                            refusal == null
                                    ? Handling.whyNotPut(player, stack, container)
                                    : refusal;
                    return refusal == null && container.items().size() >= container.itemCapacity()
                            ? Handling.noRoom(stack)
                            : refusal;
                };
        handling.between(
                player,
                stack,
                container,
                check,
                () -> {
                    var part = scene.realm().create(stack.template(), request.amount());
                    container.insert(part, request.slot());
                    player.send(Bodies.create(part));
                    player.tell(
                            new PutInContainer(
                                    part.guid(),
                                    container.guid(),
                                    container.items().indexOf(part),
                                    SlotKind.ITEM));
                    Belongings.resize(player, stack, -request.amount());
                    if (!player.owns(stack) || !player.owns(part)) {
                        finishReaching(
                                player,
                                stack,
                                player.owns(part) ? Sound.PICK_UP_ITEM : Sound.DROP_ITEM);
                    }
                });
    }

    private void splitToGround(Player player, ObjectGuid guid, int amount) {
        var stack = scene.owned(player, guid);
        if (stack == null) {
            Refusal.saying("Stack not found!").send(player, guid);
            return;
        }
        handling.downwards(
                player,
                stack,
                () -> stack.isAttuned() ? Refusal.ATTUNED : whyNotSplit(player, stack, amount),
                () -> {
                    Belongings.resize(player, stack, -amount);
                    handling.setDown(player, scene.realm().create(stack.template(), amount));
                    finishReaching(player, stack, Sound.DROP_ITEM);
                });
    }

    private void splitToWield(Player player, SplitToWield request) {
        var stack = scene.owned(player, request.stack());
        if (stack == null) {
            Refusal.saying("Source stack not found!").send(player, request.stack());
            return;
        }
        var refusal = whyNotSplit(player, stack, request.amount());
        if (!Refusal.sent(
                refusal == null ? Moves.whyNotWield(player, stack, request.location()) : refusal,
                player,
                stack.guid())) {
            var part = scene.realm().create(stack.template(), request.amount());
            Belongings.resize(player, stack, -request.amount());
            belongings.equip(player, part);
            player.send(Bodies.create(part));
        }
    }

    private void merge(Player player, MergeStacks request) {
        var source = scene.accessible(player, request.source());
        var target = scene.accessible(player, request.target());
        if (source == null || target == null) {
            Refusal.saying(source == null ? "Source stack not found!" : "Target stack not found!")
                    .send(player, request.source());
            return;
        }
        handling.between(
                player,
                source,
                target,
                () -> whyNotMerge(player, source, target, request.amount()),
                () -> pour(player, source, target, Math.min(request.amount(), roomIn(target))));
    }

    private static @Nullable Refusal whyNotMerge(
            Player player, Thing source, Thing target, int amount) {
        if (!source.template().stacks()
                || source.equals(target)
                || target.root().kind() == Kind.CORPSE) {
            return Refusal.saying("You cannot merge those items!");
        }
        if (!source.template().id().equals(target.template().id())) {
            return new Refusal(
                    new TransientString("Stacks not compatible!"),
                    WeenieError.YOU_CANNOT_MERGE_DIFFERENT_STACKS);
        }
        if (amount <= 0 || amount > source.stackSize()) {
            return Refusal.saying("Merge amount not valid!");
        }
        if (roomIn(target) == 0) {
            return Refusal.SILENT;
        }
        if (source.isAttuned() && player.owns(source) && !player.owns(target)) {
            return Refusal.ATTUNED;
        }
        return player.isTrading(target)
                ? Refusal.IN_TRADE
                : Handling.whyNotTake(player, source, amount);
    }

    private void pour(Player player, Thing source, Thing target, int amount) {
        boolean reached = !player.owns(source) || !player.owns(target);
        var witnesses = List.<Player>of();
        if (amount < source.stackSize()) {
            Belongings.resize(player, source, -amount);
        } else {
            witnesses = scene.sight().lift(source);
            belongings.remove(player, source);
        }
        Belongings.resize(player, target, amount);
        if (reached) {
            finishReaching(
                    player, target, player.owns(target) ? Sound.PICK_UP_ITEM : Sound.DROP_ITEM);
        }
        Announce.to(witnesses, Announce.deletion(source));
    }

    private static int roomIn(Thing stack) {
        return stack.template().get(Trait.MAX_STACK) - stack.stackSize();
    }

    private static void finishReaching(Player player, Thing stack, Sound sound) {
        Announce.burden(player);
        if (stack.kind() == Kind.COINS) {
            Belongings.announceCoins(player);
        }
        Handling.straighten(player, sound);
    }
}
