package org.ispar.practice.server;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.practice.truth.ServerPlayer;
import org.jspecify.annotations.Nullable;

/** A name, its password and its characters. */
final class ServerAccount {
    private final String name;
    private final int group;
    private @Nullable String password;
    private final List<ServerPlayer> characters = new ArrayList<>();
    private final Map<ServerPlayer, Long> deletionDueNanos = new HashMap<>();

    ServerAccount(String name, int group) {
        this.name = name;
        this.group = group;
    }

    String name() {
        return name;
    }

    /** One that was saved has no password until its first login. */
    boolean accepts(String given) {
        return password == null || password.equals(given);
    }

    void setPassword(String password) {
        this.password = password;
    }

    /** Accounts of one group share a village. */
    int group() {
        return group;
    }

    List<ServerPlayer> characters() {
        return characters;
    }

    /** When each deleted character is gone for good; until then it can be restored. */
    Map<ServerPlayer, Long> deletionDueNanos() {
        return deletionDueNanos;
    }

    Optional<ServerPlayer> character(ObjectGuid guid) {
        return characters.stream().filter(character -> character.guid().equals(guid)).findFirst();
    }
}
