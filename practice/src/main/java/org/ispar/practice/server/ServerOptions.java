package org.ispar.practice.server;

import java.time.Duration;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How a practice server is run.
 *
 * @param seed of all its chance: keys, wandering and blows
 * @param maxSessions how many accounts may be connected at once
 * @param playersPerVillage how many accounts share one copy of the starting landblock
 * @param logOffTime ACE takes about six seconds
 * @param banned accounts that are refused, in lower case
 */
public record ServerOptions(
        long seed,
        int maxSessions,
        int playersPerVillage,
        Duration logOffTime,
        Set<String> banned) {
    /** Room for a swarm of a thousand, twice over. */
    public static final ServerOptions DEFAULT =
            new ServerOptions(1, 2_000, 10, Duration.ZERO, Set.of());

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
        return new ServerOptions(seed, maxSessions, playersPerVillage, logOffTime, banned);
    }

    public ServerOptions withMaxSessions(int maxSessions) {
        return new ServerOptions(seed, maxSessions, playersPerVillage, logOffTime, banned);
    }

    public ServerOptions withPlayersPerVillage(int playersPerVillage) {
        return new ServerOptions(seed, maxSessions, playersPerVillage, logOffTime, banned);
    }

    public ServerOptions withLogOffTime(Duration logOffTime) {
        return new ServerOptions(seed, maxSessions, playersPerVillage, logOffTime, banned);
    }

    public ServerOptions withBanned(Set<String> banned) {
        return new ServerOptions(seed, maxSessions, playersPerVillage, logOffTime, banned);
    }
}
