package org.ispar.client.abilities;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.client.ConnectionException;
import org.ispar.client.NewCharacter;
import org.ispar.client.SilenceBegan;
import org.ispar.client.SilenceEnded;
import org.ispar.world.WorldSnapshot;

/** The connection, and the account's characters. */
public interface Account {
    /** Whether the account is logged in, in the world or at the list of characters. */
    boolean isConnected();

    /** How long ago the server last sent anything: seldom over 2 s, and zero with no connection. */
    Duration silence();

    /**
     * Whether nothing has come for 5 s. {@link SilenceBegan} and {@link SilenceEnded} tell when
     * this changes.
     */
    boolean isServerSilent();

    /** The name that the server gives its world; empty until it has told it. */
    Optional<String> serverName();

    /** The names of the account's characters, as the server last listed them. */
    List<String> characters();

    /** The names of those that have been deleted, and can still be restored. */
    List<String> deletedCharacters();

    /** Creates a male Aluvian soldier: see {@link #createCharacter(NewCharacter)}. */
    default Action<WorldSnapshot> createCharacter(String name) {
        return createCharacter(NewCharacter.named(name));
    }

    /**
     * Creates a character, logging the present one off first; {@link #enter} then plays it. Its
     * skills follow the DAT files' prices if there are any, and else the retail game's; a server
     * that refuses those is offered only the few that the profession needs. A name starts with a
     * letter, and has at most 32 letters from A to Z, digits, spaces, hyphens and apostrophes.
     */
    Action<WorldSnapshot> createCharacter(NewCharacter character);

    /**
     * Deletes the character with this whole name, logging the present one off first. ACE keeps it
     * for an hour, and then it is gone for good.
     */
    Action<WorldSnapshot> deleteCharacter(String name);

    /** Brings back one of {@link #deletedCharacters}, logging the present one off first. */
    Action<WorldSnapshot> restoreCharacter(String name);

    /**
     * Enters the world as a character, logging the present one off first. It fails with a {@link
     * ConnectionException} if there is no such character or the server keeps it out.
     */
    Action<WorldSnapshot> enter(String character);

    /**
     * Leaves the world for the list of characters, and cancels every other action. The connection
     * stays. After a fight between player killers, ACE takes 20 s longer.
     */
    Action<WorldSnapshot> logOff();

    /**
     * Logs off if need be, and logs in anew as the same character. It waits out the server's
     * "already logged in" for up to 90 seconds, and fails with a {@link ConnectionException}.
     */
    Action<WorldSnapshot> reconnect();
}
