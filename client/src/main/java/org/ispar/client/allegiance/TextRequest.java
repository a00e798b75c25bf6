package org.ispar.client.allegiance;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.GameAction;

/**
 * A request to run the allegiance, which ACE answers with one line of chat or an error.
 *
 * @param what completes "The server refused …"
 * @param done how the line begins if all is as was asked for
 * @param refusals how it begins if not
 */
record TextRequest(String what, GameAction action, String done, List<String> refusals) {
    private static final Predicate<Remark> NOT_ALLOWED =
            Phrases.codes(
                    WeenieError.YOU_ARE_NOT_IN_ALLEGIANCE,
                    WeenieError.YOU_DO_NOT_HAVE_AUTHORITY_IN_ALLEGIANCE,
                    WeenieError.YOUR_MONARCH_DOES_NOT_OWN_A_MANSION_OR_VILLA,
                    WeenieError.YOUR_MONARCHS_HOUSE_IS_NOT_A_MANSION_OR_VILLA);

    TextRequest(String what, GameAction action, String done, String... refusals) {
        this(what, action, done, List.of(refusals));
    }

    /** One that names a character, for whom {@code NAME} stands in each pattern. */
    static TextRequest about(
            String name,
            String what,
            Function<String, GameAction> action,
            String done,
            String... refusals) {
        var checked = Checks.name(name);
        UnaryOperator<String> named =
                line -> line.replace("NAME", "(?iu:" + Phrases.name(checked) + ")");
        return new TextRequest(
                what,
                action.apply(checked),
                named.apply(done),
                Stream.concat(Stream.of("NAME not found"), Stream.of(refusals))
                        .map(named)
                        .toList());
    }

    /** Gives the line that says that it is done. */
    CompletableFuture<String> ask(Task task) {
        var isDone = Phrases.words(done);
        var isRefusal =
                refusals.isEmpty()
                        ? NOT_ALLOWED
                        : NOT_ALLOWED.or(Phrases.words(refusals.toArray(String[]::new)));
        var request =
                Request.immediate(what, action)
                        .owning(isDone)
                        .doneWhen(answer -> answer.has(isDone))
                        .refusedBy(isRefusal);
        return task.ask(request).thenApply(answer -> answer.remarks().getLast().text());
    }
}
