package org.ispar.client.bot;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.ispar.client.Action;
import org.ispar.client.abilities.Equipment;
import org.ispar.client.abilities.Inventory;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.equipment.Arming;
import org.ispar.client.actions.equipment.Wielding;
import org.ispar.client.actions.items.Moves;
import org.ispar.client.actions.items.Salvaging;
import org.ispar.client.actions.items.Stacks;
import org.ispar.client.actions.use.Containers;
import org.ispar.core.terms.EquipMask;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

interface ItemActions extends Inventory, Equipment, BodyActions {
    @Override
    default Action<ClientObject> pickUp(ClientObject item) {
        return perform(actor -> Containers.pickUp(actor, item));
    }

    @Override
    default Action<ClientObject> drop(ClientObject item) {
        return perform(actor -> Moves.drop(actor, item));
    }

    @Override
    default Action<ClientObject> drop(ClientObject stack, int count) {
        return perform(actor -> Stacks.drop(actor, stack, count));
    }

    @Override
    default Action<WorldSnapshot> give(ClientObject item, ClientObject receiver) {
        return perform(actor ->
                actor.approach(receiver)
                        .thenCompose(_ ->
                                Moves.give(actor, item, actor.now(item).stackSize(), receiver)));
    }

    @Override
    default Action<WorldSnapshot> give(ClientObject stack, int count, ClientObject receiver) {
        return perform(actor ->
                actor.approach(receiver)
                        .thenCompose(_ ->
                                Moves.give(actor, stack, Stacks.requireSome(count), receiver)));
    }

    @Override
    default Action<ClientObject> move(ClientObject item, ClientObject container) {
        return move(item, container, 0);
    }

    @Override
    default Action<ClientObject> move(ClientObject item, ClientObject container, int slot) {
        return perform(actor ->
                Containers.reach(actor, item)
                        .thenCompose(_ -> Containers.reachInto(actor, container))
                        .thenCompose(_ -> Moves.move(actor, item, container, slot)));
    }

    @Override
    default Action<ClientObject> split(ClientObject stack, int count) {
        return perform(actor ->
                Containers.reach(actor, stack).thenCompose(_ -> Stacks.split(actor, stack, count)));
    }

    @Override
    default Action<ClientObject> split(ClientObject stack, int count, ClientObject container) {
        return perform(actor ->
                Containers.reach(actor, stack)
                        .thenCompose(_ -> Containers.reachInto(actor, container))
                        .thenCompose(_ -> Stacks.split(actor, stack, count, container.guid())));
    }

    @Override
    default Action<ClientObject> merge(ClientObject source, ClientObject target) {
        return perform(actor ->
                Containers.reach(actor, source)
                        .thenCompose(_ -> Containers.reach(actor, target))
                        .thenCompose(_ -> Stacks.merge(actor, source, target)));
    }

    @Override
    default Action<ClientObject> merge(ClientObject source, int count, ClientObject target) {
        return perform(actor ->
                Containers.reach(actor, source)
                        .thenCompose(_ -> Containers.reach(actor, target))
                        .thenCompose(_ -> Stacks.merge(actor, source, count, target)));
    }

    @Override
    default Action<List<ClientObject>> salvage(List<ClientObject> items) {
        var chosen = List.copyOf(items);
        return perform(actor -> Salvaging.salvage(actor, chosen));
    }

    @Override
    default Action<ClientObject> wield(ClientObject item) {
        return fetchAnd(item, Wielding::wield);
    }

    @Override
    default Action<ClientObject> wield(ClientObject item, EquipMask location) {
        return fetchAnd(item, (actor, held) -> Wielding.wield(actor, held, location));
    }

    @Override
    default Action<ClientObject> unwield(ClientObject item) {
        return perform(actor -> Arming.stayingReady(actor, () -> Wielding.unwield(actor, item)));
    }

    private Action<ClientObject> fetchAnd(
            ClientObject item,
            BiFunction<Actor, ClientObject, CompletableFuture<ClientObject>> wielding) {
        return perform(actor -> {
            Wielding.requireWieldable(item);
            return Containers.pickUp(actor, item)
                    .thenCompose(
                            held -> Arming.stayingReady(actor, () -> wielding.apply(actor, held)));
        });
    }
}
