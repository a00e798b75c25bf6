package org.ispar.practice.server;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ispar.core.wire.terms.CharacterError;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.login.AccountBanned;
import org.ispar.protocol.message.login.AccountBoot;
import org.ispar.protocol.message.login.CharacterRefused;
import org.ispar.protocol.message.patch.DatFileTag;
import org.ispar.protocol.message.patch.DatInterrogation;
import org.ispar.protocol.message.patch.DatInterrogationResponse;
import org.ispar.protocol.message.patch.EndPatch;
import org.ispar.protocol.packet.LoginRequest;
import org.jspecify.annotations.Nullable;

/** Decides who gets in, in ACE's order: version, password, a second login, a ban, room, DATs. */
final class LoginChecks {
    /** Five times the largest swarm, since accounts are never removed. */
    private static final int MAX_ACCOUNTS = 10_000;

    private static final long BAN_SECONDS = Duration.ofDays(1).toSeconds();

    private record Iterations(int portal, int cell, int language) {
        /** ACE lets a client through that has no cell file. */
        boolean matches(Iterations claimed) {
            return claimed.portal == portal
                    && claimed.language == language
                    && (claimed.cell == cell || claimed.cell == 0);
        }
    }

    private static final Iterations RETAIL = new Iterations(2072, 982, 994);
    private static final Iterations PRACTICE = new Iterations(1, 1, 1);

    private final ServerOptions options;
    private final ServerLobby lobby;
    private final Map<String, ServerAccount> accounts = new LinkedHashMap<>();
    private final Map<ServerAccount, ServerSession> connected = new HashMap<>();

    LoginChecks(ServerOptions options, ServerLobby lobby) {
        this.options = options;
        this.lobby = lobby;
    }

    void logIn(ServerSession session, LoginRequest login, long nowNanos) {
        if (!login.version().equals(LoginRequest.RETAIL_VERSION)) {
            session.terminate(
                    boot("your client is not the correct version for this server"), nowNanos);
            return;
        }
        session.connection().challenge(nowNanos);
        var name = login.account().toLowerCase(Locale.ROOT);
        var refusal = refusal(name, login, nowNanos);
        if (refusal != null) {
            session.terminate(refusal, nowNanos);
            return;
        }
        var account = accounts.get(name);
        if (account == null) {
            account = new ServerAccount(name, firstGroupWithRoom());
            accounts.put(name, account);
            lobby.createFirstCharacter(account);
        }
        account.setPassword(login.password());
        connected.put(account, session);
        session.setAccount(account);
        session.connection().admit();
    }

    /**
     * Only connected accounts count. Otherwise old accounts would fill a village, and two friends
     * could end up in different ones.
     */
    private int firstGroupWithRoom() {
        var sizes =
                connected.keySet().stream()
                        .collect(
                                Collectors.groupingBy(ServerAccount::group, Collectors.counting()));
        return IntStream.iterate(0, group -> group + 1)
                .filter(group -> sizes.getOrDefault(group, 0L) < options.playersPerVillage())
                .findFirst()
                .orElseThrow();
    }

    void greet(ServerSession session) {
        session.send(new DatInterrogation(1, 1, 1, List.of(0, 1)));
        lobby.offerCharacters(session, connected.size());
    }

    void checkDats(ServerSession session, DatInterrogationResponse response, long nowNanos) {
        var claimed =
                new Iterations(
                        response.iterationsOf(DatFileTag.PORTAL),
                        response.iterationsOf(DatFileTag.CELL),
                        response.iterationsOf(DatFileTag.LANGUAGE));
        if (!options.checksDats() || RETAIL.matches(claimed) || PRACTICE.matches(claimed)) {
            session.send(new EndPatch());
        } else {
            disconnect(
                    session,
                    boot(
                            "your DAT files are neither the practice world's nor the final retail ones"),
                    nowNanos);
        }
    }

    /** The characters of each account, less the deleted ones. */
    SequencedMap<String, List<ServerPlayer>> characters() {
        var all = new LinkedHashMap<String, List<ServerPlayer>>();
        accounts.forEach((name, account) ->
                all.put(
                        name,
                        account.characters().stream()
                                .filter(one -> !account.deletionDueNanos().containsKey(one))
                                .toList()));
        return all;
    }

    void addAccount(String name, List<ServerPlayer> characters) {
        var account = new ServerAccount(name, 0);
        account.characters().addAll(characters);
        accounts.put(name, account);
    }

    int population() {
        return connected.size();
    }

    void disconnect(ServerSession session, ServerMessage why, long nowNanos) {
        session.terminate(why, nowNanos);
        release(session);
    }

    /** The session is over: its character leaves, and its account is free. */
    void release(ServerSession session) {
        lobby.removeCharacter(session);
        var account = session.account();
        if (account != null) {
            connected.remove(account);
            session.setAccount(null);
        }
    }

    private @Nullable ServerMessage refusal(String name, LoginRequest login, long nowNanos) {
        if (login.method() != LoginRequest.BY_PASSWORD
                || name.isBlank()
                || name.length() > LoginRequest.MAX_ACCOUNT_LENGTH) {
            return new CharacterRefused(CharacterError.ACCOUNT_INVALID);
        }
        var account = accounts.get(name);
        if (account != null && !account.accepts(login.password())) {
            return boot("the password entered for this account was not correct");
        }
        var earlier = connected.get(account);
        if (earlier != null) {
            var inUse = new CharacterRefused(CharacterError.ACCOUNT_IN_USE);
            disconnect(earlier, inUse, nowNanos);
            return inUse;
        }
        if (options.banned().contains(name)) {
            return new AccountBanned(BAN_SECONDS, " - this server's owner has banned the account");
        }
        boolean full =
                connected.size() >= options.maxSessions()
                        || (account == null && accounts.size() >= MAX_ACCOUNTS);
        return full ? new CharacterRefused(CharacterError.SERVER_FULL) : null;
    }

    private static AccountBoot boot(String reason) {
        return new AccountBoot(" because " + reason, null);
    }
}
