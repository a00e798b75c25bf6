package org.ispar.practice.server;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Attribute;
import org.ispar.core.wire.terms.CharacterError;
import org.ispar.core.wire.terms.CreationResult;
import org.ispar.practice.character.NewCharacters;
import org.ispar.practice.game.Game;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.login.CharacterDeleted;
import org.ispar.protocol.message.login.CharacterEntry;
import org.ispar.protocol.message.login.CharacterList;
import org.ispar.protocol.message.login.CharacterRefused;
import org.ispar.protocol.message.login.CreateCharacter;
import org.ispar.protocol.message.login.CreationResponse;
import org.ispar.protocol.message.login.DeleteCharacter;
import org.ispar.protocol.message.login.EnterWorld;
import org.ispar.protocol.message.login.EnterWorldRequest;
import org.ispar.protocol.message.login.LoggedOff;
import org.ispar.protocol.message.login.RestoreCharacter;
import org.ispar.protocol.message.login.ServerName;
import org.ispar.protocol.message.login.ServerReady;

/** The character list: creating, deleting and restoring, entering the world and logging off. */
final class ServerLobby {
    private static final int SLOTS = 11;
    private static final int MAX_NAME = 32;
    private static final int LEAST_ATTRIBUTE = 10;
    private static final int MOST_ATTRIBUTE = 100;
    private static final int ATTRIBUTE_POINTS = 330;
    private static final Duration RESTORE_TIME = Duration.ofHours(1);

    private final Game game;
    private final GameWorld world;
    private final ServerOptions options;

    ServerLobby(Game game, ServerOptions options) {
        this.game = game;
        this.world = game.world();
        this.options = options;
    }

    /** Gives a new account a character that is named after it. */
    void createFirstCharacter(ServerAccount account) {
        var plain = account.name().replaceAll("[^\\p{L}\\p{N}' -]", "").strip();
        var stem =
                plain.isEmpty()
                        ? "Newcomer"
                        : plain.substring(0, 1).toUpperCase(Locale.ROOT)
                                + plain.substring(1, Math.min(plain.length(), MAX_NAME));
        var name = stem;
        for (int number = 2; world.character(name) != null; number++) {
            name = stem + " " + number;
        }
        account.characters()
                .add(
                        game.newCharacters()
                                .create(name, NewCharacters.USUAL_ATTRIBUTES, account.group()));
    }

    void offerCharacters(ServerSession session, int population) {
        listCharacters(session, Objects.requireNonNull(session.account()));
        session.send(
                new ServerName(
                        population, options.maxSessions(), world.registry().definition().name()));
    }

    void handle(ServerSession session, ServerAccount account, ClientMessage message) {
        switch (message) {
            case CreateCharacter request when request.account().equals(account.name()) ->
                    session.send(create(account, request));
            case DeleteCharacter request -> delete(session, account, request);
            case RestoreCharacter request -> restore(session, account, request.character());
            case EnterWorldRequest _ -> session.send(new ServerReady());
            case EnterWorld request -> enter(session, account, request);
            default -> {}
        }
    }

    void logOff(ServerSession session, ServerPlayer player, int population) {
        session.beginLogOff();
        game.prepareToLeave(player);
        world.later(
                player,
                options.logOffTime(),
                () -> {
                    removeCharacter(session);
                    session.send(new LoggedOff());
                    offerCharacters(session, population);
                });
    }

    /** Takes the session's character out of the world, if it is there. */
    void removeCharacter(ServerSession session) {
        var player = session.player();
        if (player != null) {
            if (!session.isLoggingOff()) {
                game.prepareToLeave(player);
            }
            game.leave(player);
            session.setPlayer(null);
        }
    }

    private void listCharacters(ServerSession session, ServerAccount account) {
        long now = world.schedule().nowNanos();
        for (var character : List.copyOf(account.characters())) {
            if (account.deletionDueNanos().getOrDefault(character, Long.MAX_VALUE) <= now) {
                account.deletionDueNanos().remove(character);
                account.characters().remove(character);
                game.erase(character);
            }
        }
        var entries =
                account.characters().stream()
                        .map(character ->
                                new CharacterEntry(
                                        character.guid(),
                                        character.name(),
                                        (int)
                                                Math.ceilDiv(
                                                        account.deletionDueNanos()
                                                                        .getOrDefault(
                                                                                character, now)
                                                                - now,
                                                        1_000_000_000L)))
                        .toList();
        session.send(new CharacterList(0, entries, List.of(), SLOTS, account.name(), true, true));
    }

    private CreationResponse create(ServerAccount account, CreateCharacter request) {
        var name = request.name().strip();
        var attributes =
                Map.of(
                        Attribute.STRENGTH,
                        request.strength(),
                        Attribute.ENDURANCE,
                        request.endurance(),
                        Attribute.QUICKNESS,
                        request.quickness(),
                        Attribute.COORDINATION,
                        request.coordination(),
                        Attribute.FOCUS,
                        request.focus(),
                        Attribute.SELF,
                        request.self());
        boolean isValid =
                attributes.values().stream()
                                .allMatch(points ->
                                        points >= LEAST_ATTRIBUTE && points <= MOST_ATTRIBUTE)
                        && attributes.values().stream().mapToInt(points -> points).sum()
                                <= ATTRIBUTE_POINTS;
        if (world.character(name) != null) {
            return new CreationResponse(CreationResult.NAME_IN_USE, null);
        }
        if (name.length() > MAX_NAME || !name.matches("\\p{L}[\\p{L}\\p{N}' _-]*")) {
            return new CreationResponse(CreationResult.NAME_BANNED, null);
        }
        if (!isValid || account.characters().size() >= SLOTS) {
            return new CreationResponse(CreationResult.CORRUPT, null);
        }
        var character = game.newCharacters().create(name, attributes, account.group());
        account.characters().add(character);
        return made(character);
    }

    private void delete(ServerSession session, ServerAccount account, DeleteCharacter request) {
        int slot = request.slot();
        boolean exists =
                request.account().equals(account.name())
                        && slot >= 0
                        && slot < account.characters().size();
        long deletionNanos = world.schedule().nowNanos() + RESTORE_TIME.toNanos();
        if (exists
                && account.deletionDueNanos()
                                .putIfAbsent(account.characters().get(slot), deletionNanos)
                        == null) {
            session.send(new CharacterDeleted());
            listCharacters(session, account);
        } else {
            session.send(new CharacterRefused(CharacterError.DELETE));
        }
    }

    private static void restore(ServerSession session, ServerAccount account, ObjectGuid guid) {
        account.character(guid)
                .ifPresent(character ->
                        session.send(
                                account.deletionDueNanos().remove(character) == null
                                        ? new CharacterRefused(
                                                CharacterError.ENTER_GAME_CHARACTER_NOT_OWNED)
                                        : made(character)));
    }

    private void enter(ServerSession session, ServerAccount account, EnterWorld request) {
        var character = account.character(request.character()).orElse(null);
        if (character == null
                || !request.account().equals(account.name())
                || account.deletionDueNanos().containsKey(character)) {
            session.send(new CharacterRefused(CharacterError.ENTER_GAME_CHARACTER_NOT_OWNED));
        } else {
            session.setPlayer(character);
            game.enter(character, session);
        }
    }

    private static CreationResponse made(ServerPlayer character) {
        return new CreationResponse(
                CreationResult.OK, new CharacterEntry(character.guid(), character.name(), 0));
    }
}
