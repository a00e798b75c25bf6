package org.ispar.practice.truth;

import java.util.Objects;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.practice.content.SpawnPoint;
import org.ispar.practice.content.Template;
import org.jspecify.annotations.Nullable;

/** A creature that the server moves. */
public final class Npc extends Creature {
    private @Nullable SpawnPoint home;
    private boolean respawns;

    Npc(ObjectGuid guid, Template template) {
        super(guid, template);
    }

    /** Where it belongs, and how far it may stray. */
    public SpawnPoint home() {
        return Objects.requireNonNull(home, "the creature was never placed");
    }

    /** Whether another takes its place when it has died. */
    public boolean respawns() {
        return respawns;
    }

    public void setHome(SpawnPoint home, boolean respawns) {
        this.home = home;
        this.respawns = respawns;
    }
}
