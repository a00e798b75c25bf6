package org.ispar.client.actions.items;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.asking.Remarks;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.protocol.message.chat.ErrorNotice;
import org.ispar.protocol.message.inventory.Salvage;
import org.ispar.protocol.message.inventory.SalvageResult;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;

/** Turns things into bags of their material. */
public final class Salvaging {
    private Salvaging() {}

    public static CompletableFuture<List<ClientObject>> salvage(
            Actor actor, List<ClientObject> items) {
        if (items.isEmpty()) {
            return CompletableFuture.completedFuture(List.of());
        }
        var tool =
                actor.world().inventory().stream()
                        .filter(Filters.type(ItemType.TINKERING_TOOL))
                        .findFirst()
                        .orElseThrow(() ->
                                Actor.impossible(
                                        "Salvaging needs a salvaging tool, such as an Ust, in the packs."));
        items.forEach(item -> requireSalvageable(actor, actor.now(item)));
        var guids = items.stream().map(ClientObject::guid).distinct().toList();
        var remarks = new Remarks();
        var bags = new Gains(actor);
        actor.task().send(new Salvage(tool.guid(), guids));
        return actor.task()
                .expect(
                        Actor.PROMPT,
                        news -> {
                            bags.hear(news);
                            remarks.hear(news);
                            if (news instanceof ErrorNotice && !remarks.isEmpty()) {
                                throw remarks.refusal("");
                            }
                            return news instanceof SalvageResult ? bags : null;
                        },
                        () -> {
                            // A player can squelch the report.
                            if (guids.stream().anyMatch(actor.world()::isCarried)) {
                                throw new ActionException(
                                        Reason.TIMED_OUT,
                                        "The server did not answer the salvaging in "
                                                + Actor.PROMPT.toSeconds()
                                                + " s.");
                            }
                            return bags;
                        })
                .thenCompose(Gains::described);
    }

    /** ACE passes over all else without a word. */
    private static void requireSalvageable(Actor actor, ClientObject item) {
        if (!actor.world().isCarried(item.guid()) || item.wielder().isPresent()) {
            throw Actor.impossible("The " + item.name() + " must be in a pack to be salvaged.");
        }
        if (item.get(IntProperty.MATERIAL_TYPE).isEmpty() || item.workmanship().isEmpty()) {
            throw Actor.impossible(
                    "The "
                            + item.name()
                            + " can't be salvaged: only what has a material and a workmanship can.");
        }
        if (item.flags().has(ObjectFlags.RETAINED)) {
            throw Actor.impossible("The " + item.name() + " is retained, and can't be salvaged.");
        }
    }
}
