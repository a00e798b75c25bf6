package org.ispar.window.panels.items;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.window.panels.base.Cautions;
import org.ispar.window.panels.base.Orders;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.Draggable;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/**
 * What dropping a thing somewhere means. The tables change only on the server's word, so a thing
 * stays where it was, dimmed, until its move has ended.
 */
public final class DropRules {
    private final PanelActions actions;
    private final Runnable snapBack;

    /** A thing is here once for each of its orders. */
    private final List<ObjectGuid> moving = new ArrayList<>();

    private BiConsumer<ClientObject, Draggable.Item> seller = (_, _) -> {};

    /** With what shows a refusal, beside its reason. */
    public DropRules(PanelActions actions, Runnable snapBack) {
        this.actions = actions;
        this.snapBack = snapBack;
    }

    /** Says what dropping a thing on a vendor does, who is never given it for nothing. */
    public void onVendor(BiConsumer<ClientObject, Draggable.Item> offerer) {
        seller = offerer;
    }

    public boolean isMoving(ObjectGuid guid) {
        return moving.contains(guid);
    }

    /** Starts an action that moves a thing. */
    public void move(ClientObject item, Function<Bot, Action<?>> action) {
        order(Orders.Kind.MOVE, "Moving " + ObjectLabel.of(item), item, action);
    }

    /** Uses a tool on a thing, asking first if that may destroy it. */
    void useOn(WorldSnapshot world, ClientObject chosen, ClientObject target) {
        var tool = world.object(chosen.guid()).orElse(chosen);
        // The use that is under way may empty a mana stone, and the next would then destroy its
        // target.
        if (Cautions.mayDestroy(tool) && isMoving(tool.guid())) {
            refuse(tool.name() + " is still in use.");
            return;
        }
        actions.cautions()
                .beforeUsingOn(
                        world,
                        tool,
                        target,
                        () ->
                                order(
                                        Orders.Kind.DEED,
                                        "Using " + ObjectLabel.of(tool),
                                        tool,
                                        bot -> bot.useOn(tool, target)));
    }

    public void refuse(String reason) {
        actions.complain(reason);
        snapBack.run();
    }

    /** A taker of things alone, which refuses spells, wares and shortcuts. */
    public Consumer<Draggable> ofItems(Consumer<Draggable.Item> taker) {
        return draggable -> {
            if (draggable instanceof Draggable.Item item) {
                taker.accept(item);
            } else {
                refuse(draggable.tile().name() + " can't go there.");
            }
        };
    }

    /** Into a pack or chest, after what is there. */
    public void into(Draggable draggable, ClientObject container) {
        onto(draggable, container, Integer.MAX_VALUE, null);
    }

    /** Onto a slot of a container, and whatever fills it. */
    void onto(
            Draggable draggable,
            ClientObject container,
            int slot,
            @Nullable ClientObject occupant) {
        if (draggable instanceof Draggable.Ware(var ware)) {
            move(ware.item(), bot -> bot.buy(ware, 1));
        } else {
            ofItems(dragged -> place(dragged, container, slot, occupant)).accept(draggable);
        }
    }

    /** Onto something in the scene or, with none, the ground. */
    public void intoScene(Draggable draggable, WorldSnapshot world, @Nullable ClientObject under) {
        switch (draggable) {
            case Draggable.Item item ->
                    release(
                            item,
                            world,
                            under,
                            () -> move(item.item(), bot -> bot.drop(item.item(), item.count())));
            case Draggable.Shortcut shortcut ->
                    actions.ask(bot -> bot.removeShortcut(shortcut.slot()));
            case Draggable.Magic(var spell, _, var bar) when bar.isPresent() ->
                    actions.ask(bot -> bot.removeFromSpellBar(bar.getAsInt(), spell));
            case Draggable.Magic _, Draggable.Ware _ -> snapBack.run();
        }
    }

    /** Onto the target panel, where nothing falls to the ground. */
    public void ontoTarget(Draggable draggable, WorldSnapshot world, ClientObject target) {
        ofItems(item ->
                        release(
                                item,
                                world,
                                target,
                                () ->
                                        refuse(
                                                target.name()
                                                        + " can't take "
                                                        + item.item().name()
                                                        + ".")))
                .accept(draggable);
    }

    private void order(
            Orders.Kind kind, String name, ClientObject item, Function<Bot, Action<?>> action) {
        moving.add(item.guid());
        actions.order(
                kind,
                name,
                action,
                worked -> {
                    moving.remove(item.guid());
                    if (!worked) {
                        snapBack.run();
                    }
                });
    }

    private void place(
            Draggable.Item dragged,
            ClientObject container,
            int slot,
            @Nullable ClientObject occupant) {
        var item = dragged.item();
        if (item.guid().equals(container.guid())
                || (occupant != null && occupant.guid().equals(item.guid()))) {
            return;
        }
        if (occupant != null && stacksWith(item, occupant)) {
            int count = Math.min(dragged.count(), occupant.maxStackSize() - occupant.stackSize());
            move(item, bot -> bot.merge(item, count, occupant));
        } else if (dragged.isWhole()) {
            move(
                    item,
                    bot ->
                            bot.move(
                                    item,
                                    container,
                                    Math.min(slot, lastSlot(bot.world(), container, item))));
        } else {
            move(item, bot -> bot.split(item, dragged.count(), container));
        }
    }

    private void release(
            Draggable.Item dragged,
            WorldSnapshot world,
            @Nullable ClientObject under,
            Runnable untaken) {
        var item = dragged.item();
        int count = dragged.count();
        if (under == null || Filters.corpse().test(under)) {
            untaken.run();
        } else if (under.guid().equals(world.player().guid())) {
            move(
                    item,
                    bot ->
                            world.isCarried(item.guid())
                                    ? DoubleClickUse.onSelf(bot, item)
                                    : bot.pickUp(item));
        } else if (Filters.vendor().test(under)) {
            seller.accept(under, dragged);
        } else if (Filters.creature().test(under)) {
            actions.cautions()
                    .beforeLosing(
                            "Give",
                            List.of(item),
                            () -> move(item, bot -> bot.give(item, count, under)));
        } else if (DoubleClickUse.suits(item, under)) {
            useOn(world, item, under);
        } else if (Filters.container().test(under)) {
            into(dragged, under);
        } else {
            untaken.run();
        }
    }

    static boolean isPack(ClientObject item) {
        return item.type().hasAny(ItemType.CONTAINER)
                || item.flags().has(ObjectFlags.REQUIRES_PACK_SLOT);
    }

    private static boolean stacksWith(ClientObject item, ClientObject other) {
        return item.weenieClass().equals(other.weenieClass())
                && other.stackSize() < other.maxStackSize();
    }

    /** Slots have no gaps, so any empty one stands for the first after the others. */
    private static int lastSlot(WorldSnapshot world, ClientObject container, ClientObject item) {
        var contents = world.contents(container.guid());
        return (int)
                (isPack(item) ? contents.packs() : contents.items())
                        .stream().filter(other -> !other.guid().equals(item.guid())).count();
    }
}
