package org.ispar.client.body;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ispar.core.terms.PlayScript;
import org.ispar.protocol.message.effect.PlayEffect;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;

/** Follows a teleport that an action may cause, from when this is made. */
public final class Teleports {
    /** A recall takes the character 2 s after it begins to fade. */
    private static final Duration FADING = Duration.ofSeconds(3);

    /** Just short of when {@link Readiness} gives up on a teleport. */
    private static final Duration FOR_ARRIVAL = Duration.ofSeconds(29);

    /** What is farther was left behind, and has yet to be forgotten. */
    private static final double SURROUNDINGS_METRES = 100;

    /**
     * ACE describes a place on a tick of its own, which may follow the arrival; or the place is
     * just empty.
     */
    private static final Duration FOR_SURROUNDINGS = Duration.ofSeconds(2);

    private static final Duration FOR_THE_REST = Duration.ofMillis(200);

    private final BodyTask body;
    private final int countBefore;
    private boolean isFading;

    public Teleports(BodyTask body) {
        this.body = body;
        this.countBefore = body.readiness().teleports();
        body.task()
                .on(
                        PlayEffect.class,
                        effect ->
                                isFading |=
                                        effect.guid().equals(body.guid())
                                                && effect.script().equals(PlayScript.HIDE));
    }

    public boolean hasBegun() {
        return body.readiness().teleports() != countBefore;
    }

    /** Ends at once, unless the character is leaving or has left: then on arrival. */
    public CompletableFuture<WorldSnapshot> follow() {
        var leaves =
                isFading
                        ? body.task().comes("the recall", FADING, _ -> hasBegun())
                        : CompletableFuture.completedFuture(hasBegun());
        return leaves.thenCompose(hasLeft -> hasLeft ? arrival(body) : body.task().done());
    }

    /** Waits until the character, whose teleport has begun, can act and sees what is around it. */
    public static CompletableFuture<WorldSnapshot> arrival(BodyTask body) {
        var task = body.task();
        return task.until(
                        "the arrival",
                        FOR_ARRIVAL,
                        _ -> !body.readiness().isPending(Readiness.Pending.TELEPORT))
                .thenCompose(world ->
                        world.within(SURROUNDINGS_METRES, Filters.any()).isEmpty()
                                ? task.expect(CreateObject.class, FOR_SURROUNDINGS, _ -> true)
                                        .thenCompose(_ -> task.pause(FOR_THE_REST))
                                : task.done());
    }
}
