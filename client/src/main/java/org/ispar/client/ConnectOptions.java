package org.ispar.client;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.ispar.client.runtime.ServerAddress;
import org.jspecify.annotations.Nullable;

/** Where and how to log in. It is immutable: each {@code with} method gives a changed copy. */
public final class ConnectOptions {
    private static final String PRACTICE_PASSWORD = "practice";

    /** Changed only while a copy is made, and published safely by the final field that holds it. */
    private static final class Values {
        @Nullable String server;
        @Nullable String account;
        String password = PRACTICE_PASSWORD;
        @Nullable String character;
        @Nullable Path dats;
        @Nullable Path recording;
        boolean reconnects;
        boolean entersWorld = true;
    }

    private final Values values;

    private ConnectOptions(Values values) {
        this.values = values;
    }

    /** The practice world inside this process, with a new account unless one is named. */
    public static ConnectOptions practice() {
        return new ConnectOptions(new Values());
    }

    /**
     * A real server.
     *
     * @param address {@code HOST} or {@code HOST:PORT}; the port is 9000 if left out
     * @throws IllegalArgumentException if the address has another shape, or the account is blank
     */
    public static ConnectOptions server(String address, String account, String password) {
        var server = ServerAddress.parse(address).toString();
        return practice()
                .withAccount(account)
                .with(copy -> {
                    copy.server = server;
                    copy.password = password;
                });
    }

    /**
     * Logs in as another account, with the same password.
     *
     * @throws IllegalArgumentException if the name is blank
     */
    public ConnectOptions withAccount(String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("the account's name is blank");
        }
        return with(copy -> copy.account = name);
    }

    /** Plays this character, named in any case, and not the first that the server lists. */
    public ConnectOptions withCharacter(String name) {
        return with(copy -> copy.character = name);
    }

    /** Stops at the list of characters, so that the bot can create or choose one itself. */
    public ConnectOptions withoutEntering() {
        return with(copy -> copy.entersWorld = false);
    }

    /**
     * Reads ground and shapes from the game's DAT files in a folder, which is never written to. On
     * a real server, walking by itself needs them; all else works without.
     */
    public ConnectOptions withDats(Path folder) {
        return with(copy -> copy.dats = folder);
    }

    /** Records the traffic as pcapng, with the password blanked. The file must not exist yet. */
    public ConnectOptions withRecording(Path file) {
        return with(copy -> copy.recording = file);
    }

    /**
     * Logs in again when the connection is lost, with pauses that grow from 1 to 30 seconds, for up
     * to an hour. It also waits out the server's "already logged in". It stays away after a ban or
     * a boot, and after another client has taken the account, since two such clients would fight
     * for ever.
     */
    public ConnectOptions withReconnection() {
        return with(copy -> copy.reconnects = true);
    }

    /** The server as {@code HOST:PORT}; empty for the practice world. */
    public Optional<String> server() {
        return Optional.ofNullable(values.server);
    }

    /** The account, if one is named. */
    public Optional<String> account() {
        return Optional.ofNullable(values.account);
    }

    /** The password. {@link #toString} leaves it out. */
    public String password() {
        return values.password;
    }

    /** The character, if one is named. */
    public Optional<String> character() {
        return Optional.ofNullable(values.character);
    }

    /** The folder of DAT files, if one is named. */
    public Optional<Path> dats() {
        return Optional.ofNullable(values.dats);
    }

    /** The file to record to, if one is named. */
    public Optional<Path> recording() {
        return Optional.ofNullable(values.recording);
    }

    /** Whether {@link #withReconnection} is on. */
    public boolean reconnects() {
        return values.reconnects;
    }

    /** Whether connecting goes on into the world, as it does but for {@link #withoutEntering}. */
    public boolean entersWorld() {
        return values.entersWorld;
    }

    @Override
    public String toString() {
        return account().orElse("a new account") + " at " + server().orElse("the practice world");
    }

    private ConnectOptions with(Consumer<Values> change) {
        var copy = new Values();
        copy.server = values.server;
        copy.account = values.account;
        copy.password = values.password;
        copy.character = values.character;
        copy.dats = values.dats;
        copy.recording = values.recording;
        copy.reconnects = values.reconnects;
        copy.entersWorld = values.entersWorld;
        change.accept(copy);
        return new ConnectOptions(copy);
    }
}
