package org.ispar.client.actions.use;

import java.util.concurrent.CompletableFuture;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.action.Task;
import org.ispar.client.actions.asking.Actor;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.IntProperty;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.appraisal.Appraise;
import org.ispar.protocol.message.combat.QueryHealth;
import org.ispar.protocol.message.combat.UpdateHealth;
import org.ispar.protocol.message.inventory.QueryItemMana;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.model.World;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.table.AppraisalRecord;
import org.ispar.world.objects.table.ObjectRecord;

/** Selects and appraises. Each answer names its object, so any number may be under way. */
public final class Inspecting {
    private Inspecting() {}

    public static CompletableFuture<ClientObject> select(
            Task task, World model, ClientObject thing) {
        var guid = thing.guid();
        var known =
                task.world()
                        .object(guid)
                        .orElseThrow(() ->
                                Actor.impossible("The " + thing.name() + " is no longer here."));
        point(task, model, guid);
        if (!Filters.creature().test(known)) {
            if (mayHaveMana(known) && task.world().isCarried(guid)) {
                task.send(new QueryItemMana(guid));
            }
            return CompletableFuture.completedFuture(known);
        }
        return task.expect(
                "the question of " + thing.name() + "'s health",
                Actor.PROMPT,
                news -> {
                    var now =
                            task.world()
                                    .object(guid)
                                    .orElseThrow(() ->
                                            Actor.impossible(
                                                    "The " + thing.name() + " is no longer here."));
                    return news instanceof UpdateHealth health && health.guid().equals(guid)
                            ? now
                            : null;
                });
    }

    /**
     * Selects a thing, or nothing, and has the server report the health of that creature and no
     * other.
     */
    public static WorldSnapshot point(Task task, World model, ObjectGuid guid) {
        var world = task.world();
        if (world.object(guid).filter(Filters.creature()).isPresent()) {
            task.send(new QueryHealth(guid));
        } else if (world.selection().filter(Filters.creature()).isPresent()) {
            task.send(new QueryHealth(ObjectGuid.NONE));
        }
        model.select(guid);
        return task.world();
    }

    public static CompletableFuture<ClientObject> appraise(Task task, ClientObject thing) {
        task.send(new Appraise(thing.guid()));
        return task.expect(
                "the appraisal of the " + thing.name(),
                Actor.PROMPT,
                news -> {
                    if (!(news instanceof AppraisalResult result
                            && result.guid().equals(thing.guid()))) {
                        return null;
                    }
                    var known = task.world().object(thing.guid());
                    if (!result.success()) {
                        throw new ActionException(
                                Reason.REFUSED,
                                known.isPresent()
                                        ? "The character failed to appraise the "
                                                + thing.name()
                                                + "."
                                        : "The server knows no such " + thing.name() + ".");
                    }
                    return known.orElseGet(() -> withAppraisal(thing, result));
                });
    }

    /** Until an item is appraised, only the glow of its icon tells that it is magical. */
    private static boolean mayHaveMana(ClientObject item) {
        return !item.effects().isEmpty() || item.get(IntProperty.ITEM_MAX_MANA).isPresent();
    }

    /** A vendor's ware is in no table that would keep it. */
    private static ClientObject withAppraisal(ClientObject ware, AppraisalResult result) {
        return ware instanceof ObjectRecord row
                ? new ObjectRecord(
                        row.guid(),
                        row.template(),
                        row.flags(),
                        row.place(),
                        row.told(),
                        row.stamps(),
                        AppraisalRecord.of(result))
                : ware;
    }
}
