package org.ispar.practice.rules;

import java.util.LinkedHashSet;
import java.util.Set;
import org.ispar.core.terms.ChatType;
import org.ispar.practice.truth.ServerPlayer;

/** What the server's host has to tell: everyone in the world hears it, and whoever enters later. */
public final class Notices implements GameRule {
    private final GameWorld world;
    private final Set<String> posted = new LinkedHashSet<>();

    public Notices(GameWorld world) {
        this.world = world;
    }

    public void post(String notice) {
        posted.add(notice);
        world.online().forEach(player -> player.hear(notice, ChatType.BROADCAST));
    }

    @Override
    public void entered(ServerPlayer player) {
        posted.forEach(notice -> player.hear(notice, ChatType.BROADCAST));
    }
}
