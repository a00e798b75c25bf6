package org.ispar.client.character;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.ispar.client.NewCharacter;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.client.creation.Creation;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.session.Lobby;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.PlayerNames;
import org.ispar.core.wire.terms.CreationResult;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.login.CharacterEntry;
import org.ispar.protocol.message.login.CharacterRefused;
import org.ispar.protocol.message.login.CreateCharacter;
import org.ispar.protocol.message.login.CreationResponse;
import org.ispar.protocol.message.login.DeleteCharacter;
import org.ispar.protocol.message.login.RestoreCharacter;
import org.ispar.world.WorldSnapshot;

/**
 * Changes the account's list of characters, which servers allow only outside the world. What can be
 * ruled out is, before the log-off.
 */
final class Roster {
    /** Each change waits for the server's database. */
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private static final Duration REPETITION = Duration.ofSeconds(2);

    private final Lobby lobby;
    private final Task task;

    Roster(Lobby lobby, Task task) {
        lobby.requireLogin();
        this.lobby = lobby;
        this.task = task;
    }

    /** The rules for a new character are read from the DATs in the background. */
    CompletableFuture<WorldSnapshot> create(
            NewCharacter wish, Optional<GameFiles> files, Executor background) {
        var account = lobby.account();
        return task.adopt(
                        CompletableFuture.supplyAsync(
                                () -> Creation.of(account, wish, files.map(GameFiles::dats)),
                                background))
                .thenCompose(creation -> create(creation, files.isPresent()));
    }

    private CompletableFuture<WorldSnapshot> create(Creation creation, boolean hasDats) {
        var request = creation.request();
        Checks.require(
                lobby.playable().stream()
                        .noneMatch(other -> PlayerNames.areSame(other.name(), request.name())),
                "The account already has a character named " + request.name() + ".");
        // ACE would make one more, which the retail client can't list.
        Checks.require(
                lobby.characters().size() < lobby.slots(),
                "The account has all the "
                        + lobby.slots()
                        + " characters that the server allows. Delete one first.");
        return lobby.logOff(task)
                .thenCompose(_ -> propose(request))
                .thenCompose(response ->
                        creation.plainer()
                                .filter(_ -> response.result().equals(CreationResult.CORRUPT))
                                .map(this::propose)
                                .orElseGet(() -> CompletableFuture.completedFuture(response)))
                .thenApply(response -> {
                    if (response.result().equals(CreationResult.CORRUPT)) {
                        throw Failures.refused(
                                "The server's rules don't allow such a character. "
                                        + (hasDats
                                                ? "Its DAT files must differ from these."
                                                : "Give its DAT files with --dats, so that Ispar can follow them."));
                    }
                    if (response.result().equals(CreationResult.PENDING) && creation.isOlthoi()) {
                        throw Failures.refused("The server doesn't allow Olthoi characters.");
                    }
                    return outcome(response, request.name());
                });
    }

    CompletableFuture<WorldSnapshot> delete(String name) {
        var guid = find(lobby.playable(), name, "character").guid();
        return lobby.logOff(task)
                .thenCompose(_ -> {
                    // The list that follows a log-off may be in another order.
                    int slot =
                            lobby.characters().stream()
                                    .map(CharacterEntry::guid)
                                    .toList()
                                    .indexOf(guid);
                    Checks.require(slot >= 0, "The server no longer lists " + name + ".");
                    Checks.require(
                            lobby.canDelete(guid),
                            "This server can't delete a character that was just made. Log in again first.");
                    return ask(request(
                                            "deleting " + name,
                                            new DeleteCharacter(lobby.account(), slot))
                                    .doneWhenWorld(_ -> !isPlayable(guid)))
                            .thenApply(Answer::world);
                });
    }

    CompletableFuture<WorldSnapshot> restore(String name) {
        var character = find(lobby.deleted(), name, "deleted character");
        return lobby.logOff(task).thenCompose(_ -> restore(character));
    }

    /**
     * ACE answers as it does for a new character. GDLE sends only a new list, and drops a client
     * that asks for a character which is not on its way to deletion.
     */
    private CompletableFuture<WorldSnapshot> restore(CharacterEntry character) {
        var guid = character.guid();
        var name = character.name();
        if (isPlayable(guid)) {
            return task.done();
        }
        Checks.require(
                lobby.deleted().stream().anyMatch(each -> each.guid().equals(guid)),
                "The server no longer lists " + name + ".");
        return ask(answerable(
                                "restoring " + name,
                                new RestoreCharacter(guid, name, lobby.account()))
                        .doneWhenWorld(_ -> isPlayable(guid)))
                .thenApply(answer ->
                        isPlayable(guid)
                                ? task.world()
                                : outcome(answer.get(CreationResponse.class), name));
    }

    private boolean isPlayable(ObjectGuid guid) {
        return lobby.playable().stream().anyMatch(each -> each.guid().equals(guid));
    }

    private CompletableFuture<CreationResponse> propose(CreateCharacter request) {
        return ask(answerable("creating " + request.name(), request))
                .thenApply(answer -> answer.get(CreationResponse.class));
    }

    private static Request answerable(String what, ClientMessage message) {
        return request(what, message).doneBy(CreationResponse.class).followedBy(Roster::repetition);
    }

    private CompletableFuture<Answer> ask(Request request) {
        return task.ask(request)
                .thenApply(answer -> {
                    if (answer.has(CharacterRefused.class)) {
                        throw Failures.refused(
                                answer.get(CharacterRefused.class).error().sentence());
                    }
                    return answer;
                });
    }

    private static Request request(String what, ClientMessage message) {
        return Request.deferred(what, message, TIMEOUT).doneBy(CharacterRefused.class);
    }

    /** ACE refuses a taken name twice. */
    private static Optional<Request> repetition(Answer answer) {
        return answer.has(
                        CreationResponse.class,
                        response -> response.result().equals(CreationResult.NAME_IN_USE))
                ? Optional.of(
                        Request.listening("a taken name", REPETITION)
                                .doneBy(CreationResponse.class))
                : Optional.empty();
    }

    private WorldSnapshot outcome(CreationResponse response, String name) {
        if (response.character() == null) {
            throw Failures.refused(reason(response.result(), name));
        }
        return task.world();
    }

    private static String reason(CreationResult result, String name) {
        if (result.equals(CreationResult.NAME_IN_USE)) {
            return "The name " + name + " is taken.";
        }
        if (result.equals(CreationResult.NAME_BANNED)) {
            return "The server doesn't allow the name " + name + ".";
        }

        return result.equals(CreationResult.DATABASE_DOWN)
                ? "The server could not save the character. Try again later."
                : "The server refused the character (" + result + ").";
    }

    private static CharacterEntry find(List<CharacterEntry> characters, String name, String kind) {
        return characters.stream()
                .filter(character -> PlayerNames.areSame(character.name(), name))
                .findFirst()
                .orElseThrow(() ->
                        Failures.impossible(
                                "The account has no " + kind + " named '" + name + "'."));
    }
}
