package org.ispar.client.character;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.NewCharacter;
import org.ispar.client.abilities.Account;
import org.ispar.client.action.Lane;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.session.Session;
import org.ispar.protocol.message.login.CharacterEntry;
import org.ispar.world.WorldSnapshot;

/** The connection, and the account's characters. */
public record AccountActions(Session session, Optional<GameFiles> files) implements Account {
    @Override
    public boolean isConnected() {
        return session.lobby().isLoggedIn();
    }

    @Override
    public Duration silence() {
        return session.silence();
    }

    @Override
    public boolean isServerSilent() {
        return session.isSilent();
    }

    @Override
    public Optional<String> serverName() {
        return Optional.of(session.lobby().serverName()).filter(name -> !name.isEmpty());
    }

    @Override
    public List<String> characters() {
        return session.lobby().playable().stream().map(CharacterEntry::name).toList();
    }

    @Override
    public List<String> deletedCharacters() {
        return session.lobby().deleted().stream().map(CharacterEntry::name).toList();
    }

    @Override
    public Action<WorldSnapshot> createCharacter(NewCharacter character) {
        return change(roster -> roster.create(character, files, session.loop().background()));
    }

    @Override
    public Action<WorldSnapshot> deleteCharacter(String name) {
        return change(roster -> roster.delete(name));
    }

    @Override
    public Action<WorldSnapshot> restoreCharacter(String name) {
        return change(roster -> roster.restore(name));
    }

    @Override
    public Action<WorldSnapshot> enter(String character) {
        return session.tasks()
                .submit(Lane.ACCOUNT, task -> session.logins().enter(task, character));
    }

    @Override
    public Action<WorldSnapshot> logOff() {
        return session.tasks().submit(Lane.ACCOUNT, session.lobby()::logOff);
    }

    @Override
    public Action<WorldSnapshot> reconnect() {
        return session.logins().reconnect();
    }

    private Action<WorldSnapshot> change(Function<Roster, CompletableFuture<WorldSnapshot>> steps) {
        return session.tasks()
                .act(Lane.ACCOUNT, task -> steps.apply(new Roster(session.lobby(), task)));
    }
}
