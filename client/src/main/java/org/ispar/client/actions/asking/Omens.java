package org.ispar.client.actions.asking;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.ispar.core.terms.PlayScript;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.effect.PlayEffect;
import org.ispar.world.WorldSnapshot;

/** What ACE lets slip during a use or a spell, which it ends alike whatever came of it. */
public final class Omens implements Consumer<Object> {
    /**
     * A recall takes the character 2 s after it begins to fade, a second after the spell has ended.
     */
    private static final Duration FOR_THE_RECALL = Duration.ofSeconds(5);

    /** The everyday failures that come with no code. */
    private static final Pattern FAILURE =
            Pattern.compile(
                    "You (already know that spell|are not (trained|skilled enough) in |fail to heal )|Your movement disrupted ");

    private final Actor actor;
    private final int teleportsBefore;
    private final Remarks failures = new Remarks();
    private boolean isFading;

    public Omens(Actor actor) {
        this.actor = actor;
        this.teleportsBefore = actor.readiness().teleports();
    }

    @Override
    public void accept(Object news) {
        if (news instanceof PlayEffect effect && effect.guid().equals(actor.guid())) {
            isFading |= effect.script().equals(PlayScript.HIDE);
        } else if (news instanceof SystemChat chat && FAILURE.matcher(chat.text()).lookingAt()) {
            fail(chat.text());
        }
    }

    /** Notes a sure sign of failure. */
    public void fail(String reason) {
        failures.note(reason);
    }

    public boolean hasTeleported() {
        return actor.readiness().teleports() != teleportsBefore;
    }

    public void requireNoFailure() {
        if (!failures.isEmpty()) {
            throw failures.refusal("");
        }
    }

    /** Ends at once, unless the character is leaving or has left: then on arrival. */
    public CompletableFuture<WorldSnapshot> followTeleport() {
        if (hasTeleported()) {
            return Teleports.arrival(actor);
        }
        if (!isFading) {
            return actor.task().done();
        }
        return actor.task()
                .expect(FOR_THE_RECALL, _ -> hasTeleported() ? true : null, () -> false)
                .thenCompose(gone -> gone ? Teleports.arrival(actor) : actor.task().done());
    }
}
