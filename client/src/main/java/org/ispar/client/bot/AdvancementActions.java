package org.ispar.client.bot;

import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.abilities.Advancement;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Task;
import org.ispar.client.character.Costs;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.player.RaiseAttribute;
import org.ispar.protocol.message.player.RaiseSkill;
import org.ispar.protocol.message.player.RaiseVital;
import org.ispar.protocol.message.player.TrainSkill;
import org.ispar.protocol.message.property.PrivateUpdateInt;
import org.ispar.world.player.AttributeLevel;
import org.ispar.world.player.Player;
import org.ispar.world.player.SkillLevel;
import org.ispar.world.player.VitalLevel;

interface AdvancementActions extends Advancement, Asking {
    /** What the request's field holds. */
    long MOST_EXPERIENCE = 0xFFFF_FFFFL;

    @Override
    default Action<AttributeLevel> raise(Attribute attribute, long experience) {
        return act(
                Lane.SHEET,
                task ->
                        spend(
                                task,
                                experience,
                                new RaiseAttribute(attribute, experience),
                                player -> player.attribute(attribute),
                                AttributeLevel::experienceSpent));
    }

    @Override
    default Action<VitalLevel> raise(Vital vital, long experience) {
        return act(
                Lane.SHEET,
                task ->
                        spend(
                                task,
                                experience,
                                new RaiseVital(vital.maximum(), experience),
                                player -> player.vital(vital),
                                VitalLevel::experienceSpent));
    }

    @Override
    default Action<SkillLevel> raise(Skill skill, long experience) {
        return act(
                Lane.SHEET,
                task -> {
                    Checks.require(
                            Costs.isTrained(task.world().player().skill(skill)),
                            "That skill has to be trained first.");
                    return spend(
                            task,
                            experience,
                            new RaiseSkill(skill, experience),
                            player -> player.skill(skill),
                            SkillLevel::experienceSpent);
                });
    }

    @Override
    default Action<SkillLevel> train(Skill skill) {
        // Here, since the loop must not wait for the DATs.
        var cost = costToTrain(skill);
        return act(
                Lane.SHEET,
                task -> {
                    var player = task.world().player();
                    Checks.require(
                            !Costs.isTrained(player.skill(skill)),
                            "That skill is trained already.");
                    int price =
                            cost.orElseThrow(
                                    () -> Checks.impossible("The game doesn't offer that skill."));
                    int credits = player.get(IntProperty.AVAILABLE_SKILL_CREDITS).orElse(0);
                    Checks.require(
                            price <= credits,
                            "That takes %d skill credits, and you have %d."
                                    .formatted(price, credits));
                    // The credits that are left follow the skill.
                    return ask(task, new TrainSkill(skill, price), "the training")
                            .answer(news -> {
                                var level = task.world().player().skill(skill);
                                return Costs.isTrained(level) && news instanceof PrivateUpdateInt
                                        ? level
                                        : null;
                            });
                });
    }

    @Override
    default OptionalLong costToRaise(Attribute attribute) {
        return new Costs(files()).nextRank(session().world().player().attribute(attribute));
    }

    @Override
    default OptionalLong costToRaise(Vital vital) {
        return new Costs(files()).nextRank(session().world().player().vital(vital));
    }

    @Override
    default OptionalLong costToRaise(Skill skill) {
        return new Costs(files()).nextRank(session().world().player().skill(skill));
    }

    @Override
    default OptionalInt costToTrain(Skill skill) {
        return new Costs(files()).training(skill);
    }

    private <T> CompletableFuture<T> spend(
            Task task,
            long experience,
            GameAction request,
            Function<Player, T> trait,
            ToLongFunction<T> spent) {
        var player = task.world().player();
        Checks.require(
                experience > 0 && experience <= MOST_EXPERIENCE,
                "The experience to spend must be from 1 to %,d.".formatted(MOST_EXPERIENCE));
        Checks.require(
                experience <= player.unspentExperience(),
                "That takes %,d experience, and you have %,d."
                        .formatted(experience, player.unspentExperience()));
        long wanted = spent.applyAsLong(trait.apply(player)) + experience;
        return ask(task, request, "the raise")
                .answer(
                        _ -> {
                            var level = trait.apply(task.world().player());
                            return spent.applyAsLong(level) >= wanted ? level : null;
                        },
                        () -> {
                            throw new ActionException(
                                    Reason.REFUSED,
                                    "The server spent nothing, as when that is more than the highest rank takes.");
                        });
    }
}
