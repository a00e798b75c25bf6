package org.ispar.client.tools;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.use.UseRequest;
import org.ispar.core.identity.PlayerNames;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.Sound;
import org.ispar.protocol.message.effect.PlaySound;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Tells what came of using one thing on another. No code says so: only the words and the things do.
 */
record ToolOutcome(String player, ClientObject tool, ClientObject target) {
    private static final Predicate<Remark> FAILURE_LINES =
            Phrases.words(
                    "You fail to heal ",
                    "Your movement disrupted healing",
                    "You have failed to pick the lock",
                    "You are not trained in ",
                    "You have no items equipped that need mana",
                    "The .+ is already full of mana",
                    "This essence is already full");

    private static final Predicate<Remark> SUCCESS_LINES =
            Phrases.words(
                    "You (expertly )?heal ",
                    "You have successfully picked the lock",
                    "The .+ has been unlocked",
                    "The Mana Stone (gives|drains) ",
                    "You tailor the appearance ",
                    "You modify your armor",
                    "A sigil rises to the surface",
                    "You add the spirit to the essence");

    /** Those nearby hear it too, so the name tells whose it is. */
    private static final Pattern TINKERING =
            Pattern.compile("(.+?) (successfully applies|fails to apply) the .+ \\(workmanship ");

    /**
     * Each recipe has words of its own. These fit none of the successes in ACE's world database,
     * and all of its failures but 14, which read as a lesser success.
     */
    private static final Pattern FAILED_RECIPE =
            Pattern.compile(
                    "\\b(fail|fial|unable|insufficient|not trained|not familiar|smear the dye|useless|clums"
                            + "|ruin|mess\\b|too much pressure|too hot|splinters and|snap the stick and)"
                            + "|damage the target|bubbles over|refuses to drink|remains thin|^Your Snowman already"
                            + "|^You (burn|destroy|squish|spill|fumble|mangle|butcher)"
                            + "|^The .+ cannot be (used on|combined with) ",
                    Pattern.CASE_INSENSITIVE);

    Request withEvidence(Request request) {
        UseRequest.watchingChanges(request, tool.guid());
        // A patient's vitals change by themselves.
        if (!Filters.creature().test(target)) {
            UseRequest.watchingChanges(request, target.guid());
        }
        return request.owning(FAILURE_LINES.or(SUCCESS_LINES).or(this::isOwnCraftLine))
                .watching(
                        PlaySound.class,
                        sound ->
                                sound.guid().equals(target.guid())
                                        && sound.sound().equals(Sound.PICKLOCK_FAIL));
    }

    WorldSnapshot judge(Answer answer) {
        var verdict =
                answer.remarks().stream().filter(this::isOwnCraftLine).reduce((_, later) -> later);
        if (answer.has(FAILURE_LINES.or(remark -> remark.kind() == Remark.Kind.ERROR))
                || answer.has(PlaySound.class)
                || verdict.filter(ToolOutcome::isFailure).isPresent()) {
            throw answer.refusal(
                    SUCCESS_LINES.negate(),
                    "You failed to pick the lock of the " + target.name() + ".");
        }
        if (verdict.isEmpty() && !answer.has(SUCCESS_LINES) && !UseRequest.hasChanges(answer)) {
            throw UseRequest.fellShort(answer, target)
                    ? Failures.refused("The character did not get to the " + target.name() + ".")
                    : answer.refusal();
        }
        return answer.world();
    }

    private boolean isOwnCraftLine(Remark remark) {
        if (!remark.isChat(ChatType.CRAFT)) {
            return false;
        }
        var tinkering = TINKERING.matcher(remark.text());
        if (!tinkering.lookingAt()) {
            return true;
        }
        // A tinkering that was given up, and then answered with yes, may end during another use.
        boolean mayBeThis =
                tool.type().has(ItemType.TINKERING_MATERIAL)
                        || remark.text().contains(target.name());
        return mayBeThis && PlayerNames.areSame(tinkering.group(1), player);
    }

    private static boolean isFailure(Remark verdict) {
        var tinkering = TINKERING.matcher(verdict.text());
        return tinkering.lookingAt()
                ? tinkering.group(2).startsWith("fails")
                : FAILED_RECIPE.matcher(verdict.text()).find();
    }
}
