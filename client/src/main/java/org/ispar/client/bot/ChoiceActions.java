package org.ispar.client.bot;

import org.ispar.client.Action;
import org.ispar.client.abilities.Choices;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.core.terms.CharacterOption;
import org.ispar.protocol.message.player.ConfirmationResponse;
import org.ispar.protocol.message.player.SetOption;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Confirmation;
import org.ispar.world.player.confirmations.Question;

interface ChoiceActions extends Choices, Acting {
    /** It has no lane, since another action may be waiting on the answer. */
    @Override
    default Action<WorldSnapshot> answer(Confirmation question, boolean yes) {
        return act(
                Lane.FREE,
                task -> {
                    Checks.require(
                            task.world().player().confirmations().contains(question),
                            "That question is no longer open.");
                    task.send(
                            new ConfirmationResponse(
                                    question.type(), Question.contextOf(question), yes));
                    return task.done();
                });
    }

    @Override
    default Action<WorldSnapshot> setOption(CharacterOption option, boolean on) {
        return act(
                Lane.FREE,
                task -> {
                    Checks.require(option.name().isPresent(), "There is no option " + option + ".");
                    task.send(new SetOption(option, on));
                    return task.done();
                });
    }
}
