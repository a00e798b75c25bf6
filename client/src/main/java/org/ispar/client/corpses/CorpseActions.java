package org.ispar.client.corpses;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ispar.client.Action;
import org.ispar.client.abilities.Corpses;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.action.Tasks;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.social.ClearLootConsents;
import org.ispar.protocol.message.social.GrantLootPermission;
import org.ispar.protocol.message.social.ListLootConsents;
import org.ispar.protocol.message.social.RemoveLootConsent;
import org.ispar.protocol.message.social.RevokeLootPermission;
import org.ispar.world.WorldSnapshot;

/**
 * Gives and gives up permissions. The server answers each with a line of chat, and nothing else.
 */
public record CorpseActions(Tasks tasks) implements Corpses {
    private static final Predicate<Remark> NONE_HELD =
            Phrases.words("You do not have permission to loot anyone");
    private static final Predicate<Remark> REFUSALS =
            Phrases.words(
                    ".+ is not online\\.",
                    "You (already|always) have permission to loot",
                    ".+ is not accepting corpse looting",
                    ".+ doesn't have permission to loot",
                    "You don't have permission to loot");

    @Override
    public Action<WorldSnapshot> permit(String player) {
        return change(
                player,
                GrantLootPermission::new,
                "You have given permission to |.+ already has permission to loot");
    }

    @Override
    public Action<WorldSnapshot> revoke(String player) {
        return change(
                player,
                RevokeLootPermission::new,
                ".+ permission to loot your corpse has been revoked");
    }

    @Override
    public Action<WorldSnapshot> removeConsent(String player) {
        return change(player, RemoveLootConsent::new, "You have removed your permissions to loot");
    }

    @Override
    public Action<List<String>> queryConsents() {
        var request =
                request(
                        new ListLootConsents(),
                        NONE_HELD.or(Phrases.words("You have permissions to loot a corpse from")));
        return tasks.act(
                Lane.TALK,
                task ->
                        task.ask(request)
                                .thenApply(answer ->
                                        answer.remarks()
                                                .getFirst()
                                                .text()
                                                .lines()
                                                .skip(1)
                                                .toList()));
    }

    @Override
    public Action<WorldSnapshot> clearConsents() {
        var request =
                request(
                        new ClearLootConsents(),
                        NONE_HELD.or(Phrases.words("You have cleared your consent list")));
        return tasks.act(Lane.TALK, task -> task.ask(request).thenApply(Answer::world));
    }

    /** ACE says nothing to a revocation for a player who is not online. */
    private Action<WorldSnapshot> change(
            String player, Function<String, GameAction> message, String success) {
        return tasks.act(
                Lane.TALK,
                task ->
                        task.exchange(
                                        request(
                                                        message.apply(Checks.name(player)),
                                                        Phrases.words(success))
                                                .refusedBy(REFUSALS))
                                .thenApply(answer -> {
                                    if (!answer.isDone()) {
                                        throw answer.refusal(
                                                "The server did nothing, as when "
                                                        + player
                                                        + " is not online.");
                                    }
                                    return answer.world();
                                }));
    }

    private static Request request(GameAction message, Predicate<Remark> success) {
        return Request.immediate("the request about corpses", message)
                .owning(success)
                .doneWhen(answer -> answer.has(success));
    }
}
