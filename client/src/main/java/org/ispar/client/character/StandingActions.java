package org.ispar.client.character;

import java.time.Duration;
import java.util.function.Predicate;
import org.ispar.client.Action;
import org.ispar.client.abilities.Standing;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.body.Body;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.player.Age;
import org.ispar.protocol.message.player.EnterPkLite;
import org.ispar.protocol.message.player.QueryAge;
import org.ispar.protocol.message.player.QueryBirth;
import org.ispar.world.WorldSnapshot;

/** Asks for the character's age, and enters PK Lite. */
public record StandingActions(Body body) implements Standing {
    private static final Predicate<Remark> BORN = Phrases.words("You were born on ");
    private static final Predicate<Remark> ENTERED = Phrases.codes(WeenieError.YOU_ARE_NOW_PK_LITE);

    /** Longer than putting a weapon away, and the gesture. */
    private static final Duration GESTURE = Duration.ofSeconds(30);

    private record ServerWords(String text) implements TimePlayed, Birth {}

    @Override
    public Action<TimePlayed> queryAge() {
        var request =
                Request.immediate("the question", new QueryAge(ObjectGuid.NONE)).doneBy(Age.class);
        return body.tasks()
                .act(
                        Lane.TALK,
                        task ->
                                task.ask(request)
                                        .thenApply(answer ->
                                                new ServerWords(answer.get(Age.class).age())));
    }

    @Override
    public Action<Birth> queryBirth() {
        var request =
                Request.immediate("the question", new QueryBirth(ObjectGuid.NONE))
                        .owning(BORN)
                        .doneWhen(answer -> answer.has(BORN));
        return body.tasks()
                .act(
                        Lane.TALK,
                        task ->
                                task.ask(request)
                                        .thenApply(answer ->
                                                new ServerWords(
                                                        answer.remarks().getFirst().text())));
    }

    @Override
    public Action<WorldSnapshot> enterPkLite() {
        var request =
                Request.deferred("entering PK Lite", new EnterPkLite(), GESTURE)
                        .owning(ENTERED)
                        .doneWhen(answer -> answer.has(ENTERED))
                        .refusedBy(
                                Phrases.codes(
                                        WeenieError.ONLY_NON_PKS_MAY_ENTER_PK_LITE,
                                        WeenieError.YOURE_TOO_BUSY));
        return body.act(character -> character.task().ask(request).thenApply(Answer::world));
    }
}
