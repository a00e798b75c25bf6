package org.ispar.practice.server;

import java.time.Duration;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How a practice server is run.
 *
 * @param seed of all its randomness: keys, wandering and blows
 * @param maxSessions how many accounts may be connected at once
 * @param playersPerVillage how many accounts share one copy of the starting landblock
 * @param logOffTime ACE takes about six seconds
 * @param banned accounts that are refused, in lower case
 * @param checksDats whether it refuses DAT files that are neither its own nor the final retail ones
 */
public record ServerOptions(
        long seed,
        int maxSessions,
        int playersPerVillage,
        Duration logOffTime,
        Set<String> banned,
        boolean checksDats) {
    /** Room for a swarm of a thousand, twice over. */
    public static final ServerOptions DEFAULT =
            new ServerOptions(1, 2_000, 10, Duration.ZERO, Set.of(), true);

    public ServerOptions {
        if (maxSessions < 0 || playersPerVillage < 1 || logOffTime.isNegative()) {
            throw new IllegalArgumentException(
                    "sessions and the log-off time can't be negative, and a village holds at least one player");
        }
        banned =
                banned.stream()
                        .map(account -> account.toLowerCase(Locale.ROOT))
                        .collect(Collectors.toUnmodifiableSet());
    }

    public ServerOptions withSeed(long seed) {
        return new ServerOptions(
                seed, maxSessions, playersPerVillage, logOffTime, banned, checksDats);
    }

    public ServerOptions withMaxSessions(int maxSessions) {
        return new ServerOptions(
                seed, maxSessions, playersPerVillage, logOffTime, banned, checksDats);
    }

    public ServerOptions withPlayersPerVillage(int playersPerVillage) {
        return new ServerOptions(
                seed, maxSessions, playersPerVillage, logOffTime, banned, checksDats);
    }

    public ServerOptions withLogOffTime(Duration logOffTime) {
        return new ServerOptions(
                seed, maxSessions, playersPerVillage, logOffTime, banned, checksDats);
    }

    public ServerOptions withBanned(Set<String> banned) {
        return new ServerOptions(
                seed, maxSessions, playersPerVillage, logOffTime, banned, checksDats);
    }

    public ServerOptions withAnyDats() {
        return new ServerOptions(seed, maxSessions, playersPerVillage, logOffTime, banned, false);
    }
}
