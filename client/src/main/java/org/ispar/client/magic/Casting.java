package org.ispar.client.magic;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.client.Spell;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.body.BodyTask;
import org.ispar.client.body.Teleports;
import org.ispar.client.use.UseRequest;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.chat.HearSpeech;
import org.ispar.protocol.message.combat.KillerNotification;
import org.ispar.protocol.message.inventory.UseDone;
import org.ispar.protocol.message.inventory.UseWithTarget;
import org.ispar.protocol.message.magic.CastSpell;
import org.ispar.protocol.message.magic.CastSpellOn;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** One cast, from the request until its spell has landed or failed. */
public final class Casting {
    private static final String RESISTED = ".+ resists your spell";

    /** The failures that come as a line of chat, and not as an error or a notice. */
    private static final Predicate<Remark> FAILURE_LINES =
            Phrases.words(
                    RESISTED,
                    "You fail to affect ",
                    "Your movement disrupted spell casting",
                    "You cannot link that",
                    "The Lifestone's magic protects .+ from the attack");

    /** One of these outweighs a failure: of several bolts, or on several things, some may land. */
    private static final Predicate<Remark> LANDED_LINES =
            Phrases.words(
                    "You cast ",
                    "With .+ you (restore|drain) ",
                    "You (gain|lose) \\d+ points of \\w+ due to casting ",
                    "(.+! )?You \\w+ .+ for [\\d,]+ points with ");

    private static final Predicate<Remark> OUT_OF_PLACE =
            Phrases.codes(
                    WeenieError.MISSILE_OUT_OF_RANGE,
                    WeenieError.YOUR_SPELL_CANNOT_BE_CAST_INSIDE,
                    WeenieError.YOUR_SPELL_CANNOT_BE_CAST_OUTSIDE);

    private static final Predicate<Remark> BAD_LUCK =
            Phrases.words(RESISTED).or(Phrases.codes(WeenieError.YOUR_SPELL_FIZZLED));

    private static final Duration RECOIL = Duration.ofMillis(1500);

    private final BodyTask body;
    private final Teleports teleports;
    private final Bolts bolts;
    private final ObjectGuid target;
    private final List<Answer> answers = new ArrayList<>();

    /** The target is the character itself for a spell that has none. */
    public Casting(BodyTask body, ObjectGuid target) {
        this.body = body;
        this.target = target;
        this.teleports = new Teleports(body);
        this.bolts = new Bolts(body, target);
    }

    /**
     * The character is in magic mode. What the DAT files say of the spell is null where there are
     * none.
     */
    public CompletableFuture<WorldSnapshot> send(SpellId id, @Nullable Spell spell) {
        // ACE never answers for an unknown spell that has no target, but refuses one that has.
        boolean isAllAround =
                spell != null
                        && spell.targetType().isEmpty()
                        && !spell.isOnSelf()
                        && body.world().player().spellbook().contains(id);
        return send(isAllAround ? new CastSpell(id) : new CastSpellOn(target, id));
    }

    /** The character is in magic mode. */
    public CompletableFuture<WorldSnapshot> send(GameAction message) {
        boolean isSilent = message instanceof UseWithTarget;
        var request =
                withEvidence(UseRequest.of("the spell", message))
                        .watching(
                                HearSpeech.class,
                                words ->
                                        words.sender().equals(body.guid())
                                                && words.type().equals(ChatType.SPELLCASTING))
                        .followedBy(answer -> secondEnd(answer, isSilent));
        return body.task()
                .exchange(request)
                .thenCompose(this::followBolts)
                .thenCompose(_ -> teleports.follow());
    }

    /** Whether the server told of an effect. A bolt that hit nothing has none. */
    public boolean hasLanded() {
        return answers.stream().anyMatch(Casting::tellsOfEffect);
    }

    /** Whether it fizzled or was resisted, so that the same cast may work next time. */
    public boolean wasUnlucky() {
        return answers.stream().anyMatch(answer -> answer.has(BAD_LUCK));
    }

    private CompletableFuture<WorldSnapshot> followBolts(Answer cast) {
        answers.add(cast);
        if (tellsOfEffect(cast) || !bolts.areFlying()) {
            judge(cast);
            return body.task().done();
        }
        var flight =
                withEvidence(Request.listening("the spell", bolts.timeToTarget()))
                        .owningAnyComplaint()
                        .doneWhenWorld(_ -> !bolts.areFlying())
                        .endingAtFence();
        return body.task()
                .exchange(flight)
                .thenApply(impact -> {
                    answers.add(impact);
                    if (!tellsOfEffect(impact)) {
                        judge(cast);
                        judge(impact);
                    }
                    return impact.world();
                });
    }

    private void judge(Answer answer) {
        // A fizzle's or a bar's code stands, whatever a weapon or a cloak has cast meanwhile.
        if (answer.has(remark -> remark.kind() == Remark.Kind.ERROR)
                || (!tellsOfEffect(answer) && !answer.remarks().isEmpty())) {
            throw answer.refusal(LANDED_LINES.negate(), "The spell failed.");
        }
        // ACE ends a cast outside magic mode without a word.
        if (answer.has(UseDone.class)
                && !tellsOfEffect(answer)
                && !answer.has(HearSpeech.class)
                && !teleports.hasBegun()
                && !answer.world().player().combatMode().equals(CombatMode.MAGIC)) {
            throw Failures.refused("The character left magic mode before the spell was cast.");
        }
    }

    private static Request withEvidence(Request request) {
        return request.owning(FAILURE_LINES.or(LANDED_LINES))
                .watching(KillerNotification.class, _ -> true);
    }

    private static boolean tellsOfEffect(Answer answer) {
        return answer.has(LANDED_LINES) || answer.has(KillerNotification.class);
    }

    /**
     * If the target gets out of range during the wind-up, ACE ends the cast again after the recoil.
     */
    private static Optional<Request> secondEnd(Answer answer, boolean isSilent) {
        return answer.has(OUT_OF_PLACE) && (isSilent || answer.has(HearSpeech.class))
                ? Optional.of(Request.listening("the spell", RECOIL).doneBy(UseDone.class))
                : Optional.empty();
    }
}
