package org.ispar.client.tools;

import java.util.concurrent.atomic.AtomicReference;
import org.ispar.client.Action;
import org.ispar.client.abilities.Crafting;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.body.Body;
import org.ispar.core.terms.CharacterOption;
import org.ispar.protocol.message.player.SetOption;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Confirmation;

/** Crafts at no worse a chance than is wanted. */
public record CraftingActions(Body body, ToolActions tools) implements Crafting {
    private static final CharacterOption ASK_FIRST =
            CharacterOption.USE_CRAFTING_CHANCE_OF_SUCCESS_DIALOG;

    @Override
    public Action<Double> craft(ClientObject tool, ClientObject target, double leastChance) {
        return body.act(character -> {
            Checks.require(
                    leastChance >= 0 && leastChance <= 1,
                    "A chance is from 0 to 1, not " + leastChance + ".");
            var task = character.task();
            if (!task.world().player().option(ASK_FIRST)) {
                task.send(new SetOption(ASK_FIRST, true));
                task.onEnd(() -> task.send(new SetOption(ASK_FIRST, false)));
            }
            var chance = new AtomicReference<>(1.0);
            return tools.useOn(
                            character,
                            tool,
                            target,
                            question ->
                                    question.answerBy(
                                            asked -> chance.set(require(asked, leastChance))))
                    .thenApply(_ -> chance.get());
        });
    }

    private static double require(Confirmation asked, double leastChance) {
        double offered =
                asked.chance()
                        .orElseThrow(() ->
                                Failures.impossible(
                                        "The server named no chance, so nothing was done. It asked: "
                                                + asked.text()));
        Checks.require(
                offered >= leastChance,
                "The chance is only %d%%, so nothing was done."
                        .formatted(Math.round(offered * 100)));
        return offered;
    }
}
