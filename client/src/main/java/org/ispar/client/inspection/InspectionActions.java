package org.ispar.client.inspection;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.Action;
import org.ispar.client.abilities.Inspection;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.client.action.TaskHost;
import org.ispar.client.action.Tasks;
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
public record InspectionActions(TaskHost host, Tasks tasks, World model) implements Inspection {
    /** ACE answers in the handler; other servers may queue an appraisal. */
    private static final Duration SERVER_TIME = Duration.ofSeconds(2);

    @Override
    public ClientObject self() {
        var world = host.world();
        return world.object(world.player().guid())
                .orElseThrow(() -> Failures.impossible("No character is in the world."));
    }

    @Override
    public Action<ClientObject> select(ClientObject thing) {
        return tasks.act(
                Lane.FREE,
                task -> {
                    var known = Checks.present(task.world(), thing);
                    return Filters.creature().test(known)
                            ? selectCreature(task, known)
                            : selectItem(task, known);
                });
    }

    @Override
    public Action<WorldSnapshot> deselect() {
        return tasks.submit(
                Lane.FREE,
                task -> {
                    selectNonCreature(task, ObjectGuid.NONE);
                    return task.done();
                });
    }

    @Override
    public Action<ClientObject> appraise(ClientObject thing) {
        return tasks.act(
                Lane.FREE,
                task ->
                        task.ask(appraisal(thing))
                                .thenApply(answer -> {
                                    var result = answer.get(AppraisalResult.class);
                                    var known = answer.world().object(thing.guid());
                                    if (!result.success()) {
                                        throw Failures.refused(
                                                known.isPresent()
                                                        ? "The character failed to appraise the "
                                                                + thing.name()
                                                                + "."
                                                        : "The server knows no such "
                                                                + thing.name()
                                                                + ".");
                                    }
                                    return known.orElseGet(() -> withAppraisal(thing, result));
                                }));
    }

    public static Request appraisal(ClientObject thing) {
        return Request.deferred(
                        "the appraisal of the " + thing.name(),
                        new Appraise(thing.guid()),
                        Request.PROMPT)
                .takingUpTo(SERVER_TIME)
                .doneBy(AppraisalResult.class, result -> result.guid().equals(thing.guid()));
    }

    /** Selects a creature, unless it is selected, without waiting for its health. */
    public void track(Task task, ObjectGuid creature) {
        if (task.world()
                .selection()
                .filter(selected -> selected.guid().equals(creature))
                .isEmpty()) {
            task.send(new QueryHealth(creature));
            model.select(creature);
        }
    }

    private CompletableFuture<ClientObject> selectCreature(Task task, ClientObject creature) {
        var guid = creature.guid();
        model.select(guid);
        // Any report of its health will do, so none is owned.
        var request =
                Request.deferred(
                                "the question of " + creature.name() + "'s health",
                                new QueryHealth(guid),
                                Request.PROMPT)
                        .takingUpTo(SERVER_TIME)
                        .watching(UpdateHealth.class, health -> health.guid().equals(guid))
                        .doneWhen(answer -> answer.has(UpdateHealth.class))
                        .doneWhenWorld(world -> world.object(guid).isEmpty());
        return task.ask(request).thenApply(answer -> Checks.present(answer.world(), creature));
    }

    private CompletableFuture<ClientObject> selectItem(Task task, ClientObject item) {
        selectNonCreature(task, item.guid());
        // Until an item is appraised, only the glow of its icon tells that it is magical.
        boolean mayHaveMana =
                !item.effects().isEmpty() || item.get(IntProperty.ITEM_MAX_MANA).isPresent();
        if (mayHaveMana && task.world().isCarried(item.guid())) {
            task.send(new QueryItemMana(item.guid()));
        }
        return CompletableFuture.completedFuture(item);
    }

    /** The server would go on reporting the health of the creature that was selected. */
    private void selectNonCreature(Task task, ObjectGuid guid) {
        if (task.world().selection().filter(Filters.creature()).isPresent()) {
            task.send(new QueryHealth(ObjectGuid.NONE));
        }
        model.select(guid);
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
