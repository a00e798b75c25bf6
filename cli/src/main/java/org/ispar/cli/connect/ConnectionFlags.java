package org.ispar.cli.connect;

import java.nio.file.Path;
import java.util.Optional;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Streams;
import org.ispar.client.ConnectOptions;
import org.ispar.client.runtime.ServerAddress;
import org.ispar.commands.settings.Profiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code --server} and its companions. */
public final class ConnectionFlags {
    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec command;

    @Option(
            names = "--server",
            paramLabel = "HOST[:PORT]",
            description =
                    "The server to log in to (port 9000). Without it, a practice world starts inside this process.")
    @Nullable String server;

    @Option(
            names = "--account",
            paramLabel = "NAME",
            description =
                    "The account. Its password comes from "
                            + Streams.PASSWORD_VARIABLE
                            + ", or is asked for.")
    @Nullable String account;

    @Option(
            names = "--character",
            paramLabel = "NAME",
            description = "The character to play; else the first that the server lists.")
    @Nullable String character;

    @Option(
            names = "--dats",
            paramLabel = "DIR",
            description = "The folder of the game's DAT files. They are only read.")
    @Nullable Path dats;

    @Option(
            names = "--record",
            paramLabel = "FILE.pcapng",
            description = "Record the traffic to a new file, with the password blanked.")
    @Nullable Path recording;

    @Option(
            names = "--reconnect",
            description = "Log in again by itself when the connection is lost.")
    boolean reconnect;

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            description = "Take the server, account, character and DATs from a saved profile.")
    @Nullable String profile;

    @Option(
            names = "--save-profile",
            paramLabel = "NAME",
            description = "Save those four under a name. The password is never saved.")
    @Nullable String profileToSave;

    /** The options that the flags spell. For a real server it may ask for the password. */
    public ConnectOptions toOptions(Streams streams) {
        return toOptions(streams, null);
    }

    /** The password that the environment has, if any. */
    public Optional<String> passwordIn(Streams streams) {
        return streams.variable(Streams.PASSWORD_VARIABLE);
    }

    /**
     * The options that the flags spell, with a password that came some other way unless it is null.
     */
    public ConnectOptions toOptions(Streams streams, @Nullable String password) {
        try {
            if (profile != null) {
                fillIn(read(profiles(streams), profile));
            }
            var options = server == null ? practice() : real(server, streams, password);
            options = character == null ? options : options.withCharacter(character);
            options = dats == null ? options : options.withDats(dats);
            options = recording == null ? options : options.withRecording(recording);
            if (profileToSave != null) {
                profiles(streams).save(toProfile(profileToSave));
            }
            return reconnect ? options.withReconnection() : options;
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command.commandLine(), e.getMessage());
        }
    }

    private static Profiles profiles(Streams streams) {
        return new Profiles(streams.folders().settings(), streams::warn);
    }

    private static Profiles.Profile read(Profiles profiles, String name) {
        var known = profiles.all().stream().map(Profiles.Profile::name).toList();
        return profiles.named(name)
                .orElseThrow(() ->
                        new Failure(
                                "there is no profile '"
                                        + name
                                        + "'. "
                                        + (known.isEmpty()
                                                ? "Save one with --save-profile NAME."
                                                : "There are: " + String.join(", ", known) + ".")));
    }

    /** A flag on the command line beats the profile's. */
    private void fillIn(Profiles.Profile saved) {
        server = server == null ? saved.server() : server;
        account = account == null ? saved.account() : account;
        character = character == null ? saved.character() : character;
        dats = dats == null && saved.dats() != null ? Path.of(saved.dats()) : dats;
    }

    private Profiles.Profile toProfile(String name) {
        if (server == null || account == null) {
            throw new IllegalArgumentException("--save-profile needs --server and --account");
        }
        return new Profiles.Profile(
                name,
                server,
                account,
                character,
                dats == null ? null : dats.toAbsolutePath().toString());
    }

    private ConnectOptions practice() {
        return account == null
                ? ConnectOptions.practice()
                : ConnectOptions.practice().withAccount(account);
    }

    private ConnectOptions real(String address, Streams streams, @Nullable String given) {
        var checked = ServerAddress.parse(address).toString();
        if (account == null) {
            throw new IllegalArgumentException("--server needs --account NAME");
        }
        var name = account;
        var password =
                Optional.ofNullable(given)
                        .or(() -> passwordIn(streams))
                        .or(() ->
                                streams.askSecret("Password for " + name + " at " + checked + ": "))
                        .orElseThrow(() ->
                                new Failure(
                                        "no password for '"
                                                + name
                                                + "'. Set "
                                                + Streams.PASSWORD_VARIABLE
                                                + ", or run this on a terminal to be asked."));
        streams.log().hide(password);
        return ConnectOptions.server(checked, name, password);
    }
}
