package org.ispar.client.tools;

import java.util.concurrent.atomic.AtomicInteger;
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
    private static final int CERTAIN = 100;

    @Override
    public Action<Integer> craft(ClientObject tool, ClientObject target, int leastPercent) {
        return body.act(character -> {
            Checks.require(
                    leastPercent >= 0 && leastPercent <= CERTAIN,
                    "A chance is from 0 to 100, not " + leastPercent + ".");
            var task = character.task();
            if (!task.world().player().option(ASK_FIRST)) {
                task.send(new SetOption(ASK_FIRST, true));
                task.onEnd(() -> task.send(new SetOption(ASK_FIRST, false)));
            }
            var chance = new AtomicInteger(CERTAIN);
            return tools.useOn(
                            character,
                            tool,
                            target,
                            question ->
                                    question.answerBy(
                                            asked -> chance.set(require(asked, leastPercent))))
                    .thenApply(_ -> chance.get());
        });
    }

    private static int require(Confirmation asked, int leastPercent) {
        int offered =
                asked.chancePercent()
                        .orElseThrow(() ->
                                Failures.impossible(
                                        "The server named no chance, so nothing was done. It asked: "
                                                + asked.text()));
        Checks.require(
                offered >= leastPercent,
                "The chance is only %d%%, so nothing was done.".formatted(offered));
        return offered;
    }
}
