package org.ispar.client.bot;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.Action;
import org.ispar.client.abilities.Inspection;
import org.ispar.client.abilities.Interaction;
import org.ispar.client.abilities.Shopping;
import org.ispar.client.abilities.Shortcuts;
import org.ispar.client.action.Lane;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.use.Bars;
import org.ispar.client.actions.use.Containers;
import org.ispar.client.actions.use.Inspecting;
import org.ispar.client.actions.use.Shops;
import org.ispar.client.actions.use.Uses;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;

interface UseActions extends Inspection, Interaction, Shopping, Shortcuts, BodyActions {
    @Override
    default ClientObject self() {
        var world = session().world();
        return world.object(world.player().guid())
                .orElseThrow(() -> Actor.impossible("No character is in the world."));
    }

    @Override
    default Action<ClientObject> select(ClientObject thing) {
        return act(Lane.FREE, task -> Inspecting.select(task, session().model(), thing));
    }

    @Override
    default Action<WorldSnapshot> deselect() {
        return act(
                Lane.FREE,
                task ->
                        CompletableFuture.completedFuture(
                                Inspecting.point(task, session().model(), ObjectGuid.NONE)));
    }

    @Override
    default Action<ClientObject> appraise(ClientObject thing) {
        return act(Lane.FREE, task -> Inspecting.appraise(task, thing));
    }

    @Override
    default Action<WorldSnapshot> use(ClientObject thing) {
        return perform(actor -> Uses.use(actor, thing));
    }

    @Override
    default Action<WorldSnapshot> useOn(ClientObject tool, ClientObject target) {
        return perform(actor -> Uses.useOn(actor, tool, target));
    }

    @Override
    default Action<List<ClientObject>> open(ClientObject container) {
        return perform(actor -> Containers.open(actor, container));
    }

    @Override
    default Action<List<ClientObject>> loot(ClientObject container) {
        return perform(actor -> Containers.loot(actor, container));
    }

    @Override
    default Action<WorldSnapshot> closeContainer() {
        return perform(Containers::close);
    }

    @Override
    default Action<Shop> openShop(ClientObject vendor) {
        return perform(actor -> Shops.open(actor, vendor));
    }

    @Override
    default Action<List<ClientObject>> buy(Shop.Ware ware, int count) {
        var sample = ware.item();
        return perform(actor -> Shops.buy(actor, sample, count));
    }

    @Override
    default Action<Long> sell(ClientObject item) {
        return sell(List.of(item));
    }

    @Override
    default Action<Long> sell(List<ClientObject> items) {
        var chosen = List.copyOf(items);
        return perform(actor -> Shops.sell(actor, chosen));
    }

    @Override
    default Action<WorldSnapshot> addShortcut(int slot, ClientObject item) {
        return act(Lane.FREE, task -> Bars.addShortcut(task, slot, item));
    }

    @Override
    default Action<WorldSnapshot> removeShortcut(int slot) {
        return act(Lane.FREE, task -> Bars.removeShortcut(task, slot));
    }

    @Override
    default Action<WorldSnapshot> useShortcut(int slot) {
        return perform(actor -> Bars.useShortcut(actor, slot));
    }

    @Override
    default Action<WorldSnapshot> addToSpellBar(int bar, int position, SpellId spell) {
        return act(Lane.FREE, task -> Bars.addSpell(task, bar, position, spell));
    }

    @Override
    default Action<WorldSnapshot> removeFromSpellBar(int bar, SpellId spell) {
        return act(Lane.FREE, task -> Bars.removeSpell(task, bar, spell));
    }
}
