package org.ispar.client.use;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.client.body.BodyTask;
import org.ispar.client.body.Teleports;
import org.ispar.client.confirmation.ConfirmationActions;
import org.ispar.client.confirmation.RaisedQuestion;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.Usability;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.effect.PlaySound;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.inventory.UseDone;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Uses a thing, and tells what came of it. ACE ends a failed use just as it ends a good one. */
public final class Uses {
    /** The failures that come as a line of chat, and not as an error or a notice. */
    private static final Predicate<Remark> FAILURE_LINES =
            Phrases.words(
                    "You already know that spell",
                    "You are not (trained|skilled enough) in ",
                    "You have solved this quest too ",
                    "You may complete this quest again in ",
                    "You completed the quest this portal requires too long ago",
                    "Portal destination for portal ID ",
                    "You may use another timed rare in ",
                    "Your summoning device does not have enough charges",
                    "You must be an? .+ to use the ",
                    "Player Killer Lites may not change their PK status",
                    "Your innate .+ must be (above|below) \\d+ to use ",
                    "You cannot link that",
                    ".+\\.ActOnUse\\(.+ - undefined for wcid ");

    /** Their timers run beside that of UseDone, so a refusal may just follow it. */
    private static final ObjectFlags SLOW_TO_REFUSE =
            ObjectFlags.LIFESTONE
                    .with(ObjectFlags.BIND_STONE)
                    .with(ObjectFlags.PK_SWITCH)
                    .with(ObjectFlags.NPK_SWITCH);

    private static final Set<ConfirmationType> GEM_QUESTIONS =
            Set.of(
                    ConfirmationType.ALTER_SKILL,
                    ConfirmationType.ALTER_ATTRIBUTE,
                    ConfirmationType.AUGMENTATION);

    private static final int LONGEST_AWAITED_COOLDOWN_SECONDS = 30;

    private final BodyTask body;
    private final ClientObject thing;
    private final Teleports teleports;
    private final RaisedQuestion question;
    private boolean hasRattled;

    private Uses(BodyTask body, ClientObject thing, RaisedQuestion question) {
        this.body = body;
        this.thing = thing;
        this.question = question;
        this.teleports = new Teleports(body);
        body.task()
                .on(
                        PlaySound.class,
                        sound ->
                                hasRattled |=
                                        sound.guid().equals(thing.guid())
                                                && sound.sound()
                                                        .equals(Sound.OPEN_FAIL_DUE_TO_LOCK));
    }

    /** Walks up to a thing and uses it. A question that it raises is not waited for. */
    public static CompletableFuture<WorldSnapshot> use(BodyTask body, ClientObject thing) {
        return new Uses(body, thing, RaisedQuestion.none(body.task())).run();
    }

    /** The same, but if a carried thing asks for a confirmation, the use goes on after the yes. */
    public static CompletableFuture<WorldSnapshot> use(
            BodyTask body, ClientObject thing, ConfirmationActions confirmations) {
        boolean isCarried = body.world().isCarried(thing.guid());
        var question =
                confirmations.watch(
                        body.task(),
                        asked ->
                                isCarried
                                        && (GEM_QUESTIONS.contains(asked.type())
                                                || asked.text()
                                                        .startsWith(
                                                                "Are you sure you want to use ")));
        return new Uses(body, thing, question).run();
    }

    /**
     * Uses a door or portal on a walk, from where the character stands. The walk looks at the
     * result.
     */
    public static CompletableFuture<Answer> onTheWay(Task task, ObjectGuid guid) {
        var thing = task.world().object(guid).filter(found -> !found.usability().has(Usability.NO));
        return thing.map(found ->
                        task.exchange(
                                UseRequest.of("the use of the " + found.name(), new Use(guid))))
                .orElseGet(() ->
                        CompletableFuture.failedFuture(Failures.refused("That can't be used.")));
    }

    public static boolean isOpenDoor(WorldSnapshot world, ObjectGuid door) {
        return world.entities()
                .entity(door)
                .filter(entity -> entity.motion().command().equals(MotionCommand.ON))
                .isPresent();
    }

    public static boolean isOpenContainer(WorldSnapshot world, ObjectGuid container) {
        return world.player().openContainer().filter(container::equals).isPresent();
    }

    public static boolean holdsThings(ClientObject thing) {
        return !thing.type().has(ItemType.CREATURE)
                && (thing.itemCapacity() > 0
                        || Filters.container().or(Filters.corpse()).test(thing));
    }

    private CompletableFuture<WorldSnapshot> run() {
        UseChecks.requireUsable(body.world(), thing);
        return body.approach(thing)
                .thenCompose(_ ->
                        cooldown().isZero()
                                ? body.task().done()
                                : body.readiness().awaitUpright(body.task()))
                .thenCompose(_ -> teleports.hasBegun() ? body.task().done() : send())
                .thenCompose(_ -> teleports.follow());
    }

    private CompletableFuture<WorldSnapshot> send() {
        UseChecks.requireUsable(body.world(), thing);
        var effect = UseEffect.of(body, thing, teleports);
        return UseRequest.send(body, what(), new Use(thing.guid()), question, this::withEvidence)
                .thenCompose(answer ->
                        effect.map(wanted -> require(wanted, answer))
                                .orElseGet(() -> judge(answer)));
    }

    private Request withEvidence(Request request) {
        UseRequest.watchingChanges(request, thing.guid())
                .resentAfter(cooldown())
                .owning(FAILURE_LINES)
                .owning(
                        InventoryRefused.class,
                        refusal -> refusal.item().isNone(),
                        InventoryRefused::error);
        return thing.flags().hasAny(SLOW_TO_REFUSE) ? request.endingAtFence() : request;
    }

    private CompletableFuture<WorldSnapshot> require(UseEffect effect, Answer answer) {
        if (effect.hasCome().test(answer.world())) {
            return body.task().done();
        }
        if (!answer.remarks().isEmpty() || hasRattled || UseRequest.fellShort(answer, thing)) {
            throw answer.refusal(hasRattled ? locked() : notReached());
        }
        var rest =
                Request.listening(what(), effect.serverTime())
                        .owningAnyComplaint()
                        .doneWhenWorld(world -> effect.hasCome().test(world) || hasRattled);
        return body.task()
                .exchange(rest)
                .thenApply(late -> {
                    if (!effect.hasCome().test(late.world())) {
                        throw late.refusal(hasRattled ? locked() : effect.otherwise());
                    }
                    return late.world();
                });
    }

    /** A change to the thing outweighs a complaint, which may be about something else. */
    private CompletableFuture<WorldSnapshot> judge(Answer answer) {
        boolean hasWorked = UseRequest.hasChanges(answer) || teleports.hasBegun();
        if (answer.has(remark -> !hasWorked || FAILURE_LINES.test(remark))
                || answer.has(UseDone.class, done -> !done.error().equals(WeenieError.NONE))) {
            throw answer.refusal();
        }
        if (!hasWorked && (!answer.isDone() || UseRequest.fellShort(answer, thing))) {
            throw answer.isDone() ? Failures.refused(notReached()) : answer.refusal();
        }
        return body.task().done();
    }

    /** ACE starts it even when it answers that the character is too busy. */
    private Duration cooldown() {
        return Duration.ofSeconds(
                (long)
                        Math.clamp(
                                body.now(thing).get(FloatProperty.COOLDOWN_DURATION).orElse(0),
                                0,
                                LONGEST_AWAITED_COOLDOWN_SECONDS));
    }

    private String what() {
        return "the use of the " + thing.name();
    }

    private String locked() {
        return "The " + thing.name() + " is locked.";
    }

    private String notReached() {
        return "The character did not get to the " + thing.name() + ".";
    }
}
