package org.ispar.client.character;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.ispar.client.Action;
import org.ispar.client.abilities.Advancement;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.client.action.TaskHost;
import org.ispar.client.action.Tasks;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.player.RaiseAttribute;
import org.ispar.protocol.message.player.RaiseSkill;
import org.ispar.protocol.message.player.RaiseVital;
import org.ispar.protocol.message.player.SetOption;
import org.ispar.protocol.message.player.TrainSkill;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.AttributeLevel;
import org.ispar.world.player.Player;
import org.ispar.world.player.SkillLevel;
import org.ispar.world.player.VitalLevel;

/** Spends experience and skill credits, and sets options. */
public final class CharacterActions implements Advancement {
    /** What the request's field holds. */
    private static final long MOST_EXPERIENCE = 0xFFFF_FFFFL;

    /** Good news that travels as an error or a notice. */
    private static final Predicate<Remark> UNASKED =
            Phrases.codes(
                            WeenieError.YOU_HAVE_SUCCEEDED_SPECIALIZING_NAMED_SKILL,
                            WeenieError.YOU_HAVE_SUCCEEDED_UNSPECIALIZING_NAMED_SKILL,
                            WeenieError.YOU_HAVE_SUCCEEDED_UNTRAINING_NAMED_SKILL,
                            WeenieError.CANNOT_UNTRAIN_NAMED_SKILL_BUT_RECOVERED_XP,
                            WeenieError.YOU_HAVE_SUCCEEDED_TRANSFERRING_ATTRIBUTES,
                            WeenieError.YOU_SUCCEEDED_ACQUIRING_AUGMENTATION,
                            WeenieError
                                    .YOU_SUCCEEDED_RECOVERING_XP_FROM_SKILL_AUGMENTATION_NOT_UNTRAINABLE)
                    .or(
                            Phrases.words(
                                    "You have been (granted|awarded) ",
                                    "You have learned a new spell"));

    private final TaskHost host;
    private final Tasks tasks;
    private final Costs costs;

    public CharacterActions(TaskHost host, Tasks tasks, Optional<GameFiles> files) {
        this.host = host;
        this.tasks = tasks;
        this.costs = new Costs(files);
        tasks.addUnasked(UNASKED);
    }

    @Override
    public Action<AttributeLevel> raise(Attribute attribute, long experience) {
        return tasks.act(
                Lane.ADVANCEMENT,
                task ->
                        spend(
                                task,
                                experience,
                                new RaiseAttribute(attribute, experience),
                                player -> player.attribute(attribute),
                                AttributeLevel::experienceSpent));
    }

    @Override
    public Action<VitalLevel> raise(Vital vital, long experience) {
        return tasks.act(
                Lane.ADVANCEMENT,
                task ->
                        spend(
                                task,
                                experience,
                                new RaiseVital(vital.maximum(), experience),
                                player -> player.vital(vital),
                                VitalLevel::experienceSpent));
    }

    @Override
    public Action<SkillLevel> raise(Skill skill, long experience) {
        return tasks.act(
                Lane.ADVANCEMENT,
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
    public Action<SkillLevel> train(Skill skill) {
        // Here, since the loop must not wait for the DATs.
        var cost = costToTrain(skill);
        return tasks.act(
                Lane.ADVANCEMENT,
                task -> {
                    var player = task.world().player();
                    Checks.require(
                            !Costs.isTrained(player.skill(skill)),
                            "That skill is trained already.");
                    int price =
                            cost.orElseThrow(() ->
                                    Failures.impossible("The game doesn't offer that skill."));
                    int credits = player.get(IntProperty.AVAILABLE_SKILL_CREDITS).orElse(0);
                    Checks.require(
                            price <= credits,
                            "That takes %d skill credits, and you have %d."
                                    .formatted(price, credits));
                    // The credits that are left follow the skill.
                    var request =
                            Request.immediate("the training", new TrainSkill(skill, price))
                                    .doneWhenWorld(
                                            world -> Costs.isTrained(world.player().skill(skill)))
                                    .refusedBy(Phrases.words("Failed to train "))
                                    .endingAtFence();
                    return task.ask(request)
                            .thenApply(answer -> answer.world().player().skill(skill));
                });
    }

    @Override
    public OptionalLong costToRaise(Attribute attribute) {
        return costToRaise(attribute, 1);
    }

    @Override
    public OptionalLong costToRaise(Attribute attribute, int ranks) {
        return costs.nextRanks(host.world().player().attribute(attribute), ranks);
    }

    @Override
    public OptionalLong costToRaise(Vital vital) {
        return costToRaise(vital, 1);
    }

    @Override
    public OptionalLong costToRaise(Vital vital, int ranks) {
        return costs.nextRanks(host.world().player().vital(vital), ranks);
    }

    @Override
    public OptionalLong costToRaise(Skill skill) {
        return costToRaise(skill, 1);
    }

    @Override
    public OptionalLong costToRaise(Skill skill, int ranks) {
        return costs.nextRanks(host.world().player().skill(skill), ranks);
    }

    @Override
    public OptionalLong experienceForLevel(int level) {
        return costs.level(level);
    }

    @Override
    public OptionalInt costToTrain(Skill skill) {
        return costs.training(skill);
    }

    public Action<WorldSnapshot> setOption(CharacterOption option, boolean on) {
        return tasks.act(
                Lane.FREE,
                task -> {
                    Checks.require(option.name().isPresent(), "There is no option " + option + ".");
                    task.send(new SetOption(option, on));
                    return task.done();
                });
    }

    private static <T> CompletableFuture<T> spend(
            Task task,
            long experience,
            GameAction message,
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
        var request =
                Request.immediate("the raise", message)
                        .doneWhenWorld(
                                world -> spent.applyAsLong(trait.apply(world.player())) >= wanted)
                        .refusedBy(Phrases.words("Your attempt to raise "));
        return task.exchange(request)
                .thenApply(answer -> {
                    if (!answer.isDone()) {
                        throw answer.refusal(
                                "The server spent nothing, as when that is more than the highest rank takes.");
                    }
                    return trait.apply(answer.world().player());
                });
    }
}
