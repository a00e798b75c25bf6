package org.ispar.client.chat;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.core.identity.PlayerNames;
import org.ispar.protocol.message.social.AddFriend;
import org.ispar.protocol.message.social.ClearFriends;
import org.ispar.protocol.message.social.RemoveFriend;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Friend;

/** Changes the list of friends. */
final class Friends {
    private static final Predicate<Remark> NOT_ADDED =
            Phrases.words(
                    "Sorry, but you can't be friends with yourself",
                    "That character (does not exist|is already in your friends)");

    private Friends() {}

    static CompletableFuture<Friend> add(Task task, String name) {
        return find(task.world(), name)
                .map(CompletableFuture::completedFuture)
                .orElseGet(() ->
                        task.ask(
                                        Request.immediate(
                                                        "adding a friend",
                                                        new AddFriend(Checks.name(name)))
                                                .doneWhenWorld(
                                                        world -> find(world, name).isPresent())
                                                .refusedBy(NOT_ADDED))
                                .thenApply(answer -> find(answer.world(), name).orElseThrow()));
    }

    static CompletableFuture<Answer> remove(Task task, String name) {
        var friend =
                find(task.world(), name)
                        .orElseThrow(() ->
                                Failures.impossible(name + " is not on your list of friends."));
        return task.ask(
                Request.immediate("removing a friend", new RemoveFriend(friend.guid()))
                        .doneWhenWorld(world -> find(world, name).isEmpty())
                        .refusedBy(Phrases.words("That character is not in your friends list")));
    }

    /** The server answers nothing, so the world has emptied the list by itself. */
    static CompletableFuture<Answer> clear(Task task) {
        return task.exchange(
                Request.immediate("clearing the friends", new ClearFriends()).endingAtFence());
    }

    private static Optional<Friend> find(WorldSnapshot world, String name) {
        return world.player().friends().stream()
                .filter(friend -> PlayerNames.areSame(friend.name(), name))
                .findFirst();
    }
}
