package org.ispar.client.chat;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.PlayerNames;
import org.ispar.core.terms.ChatType;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.chat.SquelchAccount;
import org.ispar.protocol.message.chat.SquelchCharacter;
import org.ispar.protocol.message.chat.SquelchEveryone;
import org.ispar.protocol.message.chat.SquelchList;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Squelches;

/**
 * Changes whom and what the player does not hear. Each change ends when the server has sent its
 * list.
 */
final class Squelching {
    private static final Predicate<Remark> REFUSALS =
            Phrases.words(
                    "You can't squelch yourself",
                    "Couldn't find player to squelch",
                    "That character can't be squelched");

    private Squelching() {}

    static CompletableFuture<Answer> character(
            Task task, String name, ChatType type, boolean squelched) {
        requireSquelchable(type);
        if (find(task.world(), name).filter(Squelches.Squelched::isWholeAccount).isEmpty()) {
            return alone(task, name, type, squelched);
        }
        // ACE keeps one row a character, so squelching it again would free the rest of its account.
        if (squelched) {
            return account(task, name, true);
        }
        Checks.require(
                type.equals(ChatType.ALL_CHANNELS),
                "The whole account of "
                        + name
                        + " is squelched, which can only be undone for every type.");
        return account(task, name, false)
                .thenCompose(answer ->
                        find(answer.world(), name).isEmpty()
                                ? CompletableFuture.completedFuture(answer)
                                : alone(task, name, type, false));
    }

    /** ACE sends no list if nothing changes. */
    static CompletableFuture<Answer> account(Task task, String name, boolean squelched) {
        var unchanged =
                Phrases.words(
                        "(?iu:" + Phrases.name(name) + ")'s account is (already|not) squelched");
        return task.ask(
                naming(name, new SquelchAccount(squelched, Checks.name(name)))
                        .owning(unchanged)
                        .doneWhen(answer -> answer.has(unchanged)));
    }

    static CompletableFuture<Answer> everyone(Task task, ChatType type, boolean filtered) {
        requireSquelchable(type);
        var unchanged = Phrases.words("The \\w+ channel is already (un)?squelched");
        return task.ask(
                Request.immediate("the filter", new SquelchEveryone(filtered, type))
                        .doneBy(SquelchList.class)
                        .owning(unchanged)
                        .doneWhen(answer -> answer.has(unchanged)));
    }

    private static CompletableFuture<Answer> alone(
            Task task, String name, ChatType type, boolean squelched) {
        var guid =
                task
                        .world()
                        .objects(other ->
                                other.guid().isPlayer() && PlayerNames.areSame(other.name(), name))
                        .stream()
                        .map(ClientObject::guid)
                        .findFirst()
                        .orElse(ObjectGuid.NONE);
        return task.ask(
                naming(name, new SquelchCharacter(squelched, guid, Checks.name(name), type)));
    }

    private static Request naming(String name, GameAction squelch) {
        return Request.immediate("the squelch", squelch)
                .doneBy(SquelchList.class)
                .refusedBy(REFUSALS.or(Phrases.words(Phrases.name(name) + " not found")));
    }

    private static Optional<Squelches.Squelched> find(WorldSnapshot world, String name) {
        return world.player().squelches().characters().stream()
                .filter(each -> PlayerNames.areSame(each.name(), name))
                .findFirst();
    }

    private static void requireSquelchable(ChatType type) {
        Checks.require(
                type.equals(ChatType.ALL_CHANNELS) || Squelches.TYPES.contains(type),
                "Text of the type " + type + " can't be squelched.");
    }
}
