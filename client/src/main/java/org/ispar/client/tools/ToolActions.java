package org.ispar.client.tools;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.ispar.client.Action;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.body.Body;
import org.ispar.client.body.BodyTask;
import org.ispar.client.body.Teleports;
import org.ispar.client.confirmation.ConfirmationActions;
import org.ispar.client.confirmation.RaisedQuestion;
import org.ispar.client.equipment.Arming;
import org.ispar.client.equipment.CombatModes;
import org.ispar.client.items.Packs;
import org.ispar.client.magic.Casting;
import org.ispar.client.use.UseChecks;
import org.ispar.client.use.UseRequest;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.inventory.UseWithTarget;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Uses a carried thing on another. */
public final class ToolActions {
    private static final ItemType NO_INGREDIENT =
            ItemType.KEY.with(ItemType.MANA_STONE).with(ItemType.TINKERING_MATERIAL);

    private final Body body;
    private final Arming arming;
    private final ConfirmationActions confirmations;

    public ToolActions(Body body, Arming arming, ConfirmationActions confirmations) {
        this.body = body;
        this.arming = arming;
        this.confirmations = confirmations;
    }

    public Action<WorldSnapshot> useOn(ClientObject tool, ClientObject target) {
        return body.act(task -> useOn(task, tool, target));
    }

    /** The same, as a step of another action. */
    public CompletableFuture<WorldSnapshot> useOn(
            BodyTask task, ClientObject tool, ClientObject target) {
        return useOn(task, tool, target, _ -> {});
    }

    /** The last argument may change how the server's question is answered. */
    CompletableFuture<WorldSnapshot> useOn(
            BodyTask task,
            ClientObject tool,
            ClientObject target,
            Consumer<RaisedQuestion> prepare) {
        UseChecks.requireUsableOn(task.world(), tool, target);
        if (tool.type().has(ItemType.CASTER)) {
            return arming.forSpells(task, tool)
                    .thenCompose(_ ->
                            new Casting(task, target.guid())
                                    .send(new UseWithTarget(tool.guid(), target.guid())));
        }
        requireRoomForProduct(task.world(), task.now(tool), task.now(target));
        var teleports = new Teleports(task);
        return task.approach(target)
                .thenCompose(_ -> send(task, tool, target, prepare))
                .exceptionallyCompose(failure ->
                        Failures.hasCode(failure, WeenieError.YOU_MUST_BE_IN_PEACE_MODE_TO_TRADE)
                                ? CombatModes.set(task, CombatMode.PEACE)
                                        .thenCompose(_ -> send(task, tool, target, prepare))
                                : CompletableFuture.failedFuture(failure))
                .thenCompose(_ -> teleports.follow());
    }

    private CompletableFuture<WorldSnapshot> send(
            BodyTask task,
            ClientObject tool,
            ClientObject target,
            Consumer<RaisedQuestion> prepare) {
        UseChecks.requireUsableOn(task.world(), tool, target);
        var outcome = new ToolOutcome(task.world().player().name(), tool, target);
        var question =
                confirmations.watch(
                        task.task(),
                        asked -> asked.type().equals(ConfirmationType.CRAFT_INTERACTION));
        prepare.accept(question);
        return UseRequest.send(
                        task,
                        "the use of the " + tool.name(),
                        new UseWithTarget(tool.guid(), target.guid()),
                        question,
                        outcome::withEvidence)
                .thenApply(outcome::judge);
    }

    /** ACE takes the ingredients, reports success, and loses a product that doesn't fit. */
    private static void requireRoomForProduct(
            WorldSnapshot world, ClientObject tool, ClientObject target) {
        boolean mayFreeASlot = target.stackSize() == 1 && target.container().isPresent();
        Checks.require(
                mayFreeASlot
                        || tool.type().hasAny(NO_INGREDIENT)
                        || Packs.withRoom(world, target).isPresent(),
                "The packs are full, so what this makes would be lost. Make room first.");
    }
}
