package org.ispar.client.bot;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.client.NewCharacter;
import org.ispar.client.abilities.Account;
import org.ispar.client.action.Lane;
import org.ispar.client.character.Roster;
import org.ispar.protocol.message.login.CharacterEntry;
import org.ispar.world.WorldSnapshot;

interface AccountActions extends Account, Acting {
    @Override
    default boolean isConnected() {
        return session().lobby().isLoggedIn();
    }

    @Override
    default Duration silence() {
        return session().silence();
    }

    @Override
    default boolean isServerSilent() {
        return session().isSilent();
    }

    @Override
    default Optional<String> serverName() {
        return Optional.of(session().lobby().serverName()).filter(name -> !name.isEmpty());
    }

    @Override
    default List<String> characters() {
        return session().lobby().playable().stream().map(CharacterEntry::name).toList();
    }

    @Override
    default List<String> deletedCharacters() {
        return session().lobby().deleted().stream().map(CharacterEntry::name).toList();
    }

    @Override
    default Action<WorldSnapshot> createCharacter(NewCharacter character) {
        return act(
                Lane.ACCOUNT,
                task ->
                        new Roster(session().lobby(), task)
                                .create(character, files(), session().loop().background()));
    }

    @Override
    default Action<WorldSnapshot> deleteCharacter(String name) {
        return act(Lane.ACCOUNT, task -> new Roster(session().lobby(), task).delete(name));
    }

    @Override
    default Action<WorldSnapshot> restoreCharacter(String name) {
        return act(Lane.ACCOUNT, task -> new Roster(session().lobby(), task).restore(name));
    }

    @Override
    default Action<WorldSnapshot> enter(String character) {
        return act(Lane.ACCOUNT, task -> session().logins().enter(task, character));
    }

    @Override
    default Action<WorldSnapshot> logOff() {
        return act(Lane.ACCOUNT, session().lobby()::logOff);
    }

    @Override
    default Action<WorldSnapshot> reconnect() {
        return session().logins().reconnect();
    }
}
