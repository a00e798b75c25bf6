package org.ispar.client.items;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Request;
import org.ispar.client.body.BodyTask;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.protocol.message.inventory.Salvage;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Turns things into bags of their material. */
final class Salvaging {
    private Salvaging() {}

    static CompletableFuture<List<ClientObject>> salvage(BodyTask body, List<ClientObject> items) {
        if (items.isEmpty()) {
            return CompletableFuture.completedFuture(List.of());
        }
        var tool =
                body.world().inventory().stream()
                        .filter(Filters.type(ItemType.TINKERING_TOOL))
                        .findFirst()
                        .orElseThrow(() ->
                                Failures.impossible(
                                        "Salvaging needs a salvaging tool, such as an Ust, in the packs."));
        items.forEach(item -> requireSalvageable(body.world(), body.now(item)));
        var guids = items.stream().map(ClientObject::guid).distinct().toList();
        // The report comes once for each skill, or not at all if it is squelched.
        var request =
                Request.immediate("the salvaging", new Salvage(tool.guid(), guids))
                        .owningAnyComplaint()
                        .doneWhenWorld(world -> !guids.stream().allMatch(world::isCarried))
                        .endingAtFence();
        return body.task()
                .ask(Gains.watching(body, request))
                .thenCompose(answer ->
                        Gains.described(body, answer, Filters.type(ItemType.TINKERING_MATERIAL)));
    }

    /** ACE passes over all else, and mostly without a word. */
    private static void requireSalvageable(WorldSnapshot world, ClientObject item) {
        var name = "The " + item.name();
        Checks.require(
                world.isCarried(item.guid()) && item.wielder().isEmpty(),
                name + " must be in a pack to be salvaged.");
        Checks.require(
                item.get(IntProperty.MATERIAL_TYPE).isPresent() && item.workmanship().isPresent(),
                name + " can't be salvaged: only what has a material and a workmanship can.");
        Checks.require(
                !item.flags().has(ObjectFlags.RETAINED),
                name + " is retained, and can't be salvaged.");
        Checks.require(
                world.player()
                        .trade()
                        .filter(trade -> trade.offered().contains(item.guid()))
                        .isEmpty(),
                name + " is being traded, and can't be salvaged.");
    }
}
