package org.ispar.client.movement;

import java.util.ArrayList;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.action.TaskHost;
import org.ispar.client.loop.Alarm;
import org.ispar.client.movement.BodyDriver.Ending;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.MoveResult;
import org.ispar.world.collision.Obstruction;
import org.ispar.world.collision.Physics;
import org.ispar.world.collision.Walker;
import org.ispar.world.model.World;
import org.ispar.world.motion.Intent;
import org.ispar.world.motion.MotionState;
import org.ispar.world.motion.Rest;
import org.ispar.world.motion.Trajectory;
import org.ispar.world.runtime.view.EntityState;
import org.jspecify.annotations.Nullable;

/**
 * Moves the body as its one driver says. It works out a track a few frames ahead, gives that to the
 * world, and sleeps until it has run out. A new driver cuts the track short, so nothing waits for
 * that.
 */
final class BodyMover {
    /** A quarter of a second: what else moves is taken to stand still for that long. */
    private static final int FRAMES_AHEAD = 8;

    /** A loop that is later than this doesn't make up for the time. */
    private static final long CATCH_UP_NANOS = 250_000_000;

    /** How far beyond the track's length a solid may still matter, in metres. */
    private static final float SOLIDS_BEYOND = 3;

    private record Turn(BodyDriver driver, CompletableFuture<Ending> ending) {}

    private final TaskHost stage;
    private final World world;
    private final NearbyGeometry grounds;
    private final PositionReporter reporter;
    private final Alarm alarm;
    private @Nullable Turn turn;
    private @Nullable Track track;

    /** The body while it has no track, and the world's own position won't do. */
    private @Nullable MoveResult held;

    private float lastFloor;
    private CompletableFuture<Boolean> landing = CompletableFuture.completedFuture(true);

    BodyMover(TaskHost stage, World world, NearbyGeometry grounds, PositionReporter reporter) {
        this.stage = stage;
        this.world = world;
        this.grounds = grounds;
        this.reporter = reporter;
        this.alarm = stage.alarm(this::goOn);
    }

    /** Gives the body to a driver, and tells later how that ended. */
    CompletableFuture<Ending> drive(BodyDriver driver) {
        var next = new Turn(driver, new CompletableFuture<>());
        replace(next);
        return next.ending();
    }

    /** Stops the body, if this driver still has it. */
    void release(BodyDriver driver) {
        if (turn != null && turn.driver().equals(driver)) {
            replace(null);
        }
    }

    /** Stops the body, whoever has it. */
    void halt() {
        replace(null);
    }

    /** Works the track out anew from now, since something has changed. */
    void refresh() {
        if (track != null) {
            cut();
            goOn();
        }
    }

    boolean isAirborne() {
        var body = track == null ? held : track.frameAt(stage.nowNanos()).from();
        return body != null && body.isAirborne();
    }

    /** Takes off, and ends on landing. */
    CompletableFuture<Boolean> jump(float power, float upwards) {
        var ahead =
                track == null ? Vector3.ZERO : track.frameAt(stage.nowNanos()).control().velocity();
        cut();
        var body = Objects.requireNonNull(body(stage.nowNanos()));
        var velocity = new Vector3(ahead.x(), ahead.y(), upwards);
        var takeOff = new MoveResult(body.position(), velocity, Obstruction.NONE);
        reporter.jump(power, takeOff, body.position().rotation().inverse().rotate(velocity));
        lastFloor = body.position().origin().z();
        held = takeOff;
        var landed = new CompletableFuture<Boolean>();
        landing = landed;
        goOn();
        return landed;
    }

    /** Drops what it knew of the body's place, which the server has changed. */
    void forget() {
        track = null;
        held = null;
        alarm.cancel();
    }

    /**
     * The server has put the body somewhere else, or taken it away. Only keys that are held go on.
     */
    void moved() {
        forget();
        var ended = turn != null && !turn.driver().persists() ? turn : null;
        turn = ended == null ? turn : null;
        landing.complete(true);
        goOn();
        if (ended != null) {
            ended.ending().complete(Ending.BLOCKED);
        }
    }

    /** Lets a body that stands still fall, if there is nothing under it. */
    void settle() {
        var scene = new Obstacles(stage.world());
        var here = scene.here();
        if (here != null
                && track == null
                && held == null
                && grounds.isReadyFor(here.cell())
                && !physicsAt(scene, here, 0).isSupported(here)) {
            reporter.setOff(here, stage.nowNanos());
            held = new MoveResult(here, Vector3.ZERO, Obstruction.NONE);
            goOn();
        }
    }

    /** Tells the server of another cell for a body that stands still. */
    void changeCell(CellId cell) {
        var here = new Obstacles(stage.world()).here();
        if (here != null && track == null) {
            held =
                    MoveResult.standing(
                            new Position(
                                    cell,
                                    here.origin()
                                            .plus(
                                                    Flat.between(
                                                            cell.landblock(),
                                                            here.cell().landblock())),
                                    here.rotation()));
            goOn();
        }
    }

    private void replace(@Nullable Turn next) {
        var displaced = turn;
        turn = next;
        cut();
        goOn();
        if (displaced != null) {
            displaced.ending().complete(Ending.DISPLACED);
        }
    }

    private void cut() {
        if (track != null) {
            held = track.bodyAt(stage.nowNanos());
            track = null;
        }
    }

    private @Nullable MoveResult body(long nanos) {
        if (track != null || held != null) {
            return track != null ? track.bodyAt(nanos) : held;
        }
        var here = new Obstacles(stage.world()).here();
        if (here == null) {
            return null;
        }
        reporter.setOff(here, nanos);
        return MoveResult.standing(here);
    }

    private void goOn() {
        long now = stage.nowNanos();
        long nanos =
                track != null && now - track.endNanos() < CATCH_UP_NANOS
                        ? Math.min(now, track.endNanos())
                        : now;
        boolean stalled = track != null && track.endsStalled();
        var scene = new Obstacles(stage.world());
        var player = scene.player();
        var body = player == null ? null : body(nanos);
        forget();
        if (player != null && body != null) {
            goOnFrom(scene, player, body, stalled, nanos);
        }
    }

    private void goOnFrom(
            Obstacles scene, EntityState player, MoveResult body, boolean stalled, long nanos) {
        float runRate = scene.world().player().runRate();
        var control = turn == null || stalled ? null : turn.driver().next(body, runRate, nanos);
        var finished = control == null ? turn : null;
        turn = control == null ? null : turn;
        var landed = body.isAirborne() ? null : landing;
        if (control == null && !body.isAirborne()) {
            reporter.positionIfNew(body, nanos);
            publish(player, body, new Rest(body.position()), HeldKeys.NONE, runRate);
        } else {
            run(scene, player, body, Objects.requireNonNullElse(control, Control.IDLE), nanos);
        }
        if (landed != null) {
            landed.complete(true);
        }
        if (finished != null) {
            finished.ending().complete(stalled ? Ending.BLOCKED : Ending.FINISHED);
        }
    }

    private void run(
            Obstacles scene, EntityState player, MoveResult body, Control first, long nanos) {
        float runRate = scene.world().player().runRate();
        var cell = body.position().cell();
        reporter.positionIfDue(body, nanos);
        if (!grounds.isReadyFor(cell)) {
            held = body;
            publish(player, body, new Rest(body.position()), HeldKeys.NONE, runRate);
            var _ =
                    grounds.whenReadyFor(cell)
                            .thenRun(() ->
                                    alarm.set(track == null ? stage.nowNanos() : track.endNanos()));
            return;
        }
        float speed =
                Math.max(
                        Objects.requireNonNullElse(body.flight(), first.velocity()).length(),
                        HeldKeys.fastest(runRate));
        var ahead =
                workOut(
                        physicsAt(
                                scene,
                                body.position(),
                                speed * FRAMES_AHEAD * Control.FRAME_SECONDS),
                        body,
                        first,
                        runRate,
                        nanos);
        track = ahead;
        alarm.set(ahead.endNanos());
        publish(player, body, ahead, first.keys(), runRate);
    }

    /**
     * A track ends early wherever there is something to tell: other keys, a landing, a fall, the
     * driver's end.
     */
    private Track workOut(
            Physics physics, MoveResult start, Control first, float runRate, long startNanos) {
        var frames = new ArrayList<Track.Frame>(FRAMES_AHEAD);
        var body = start;
        var control = first;
        long nanos = startNanos;
        boolean stalled;
        do {
            var frame =
                    new Track.Frame(
                            nanos, body, control, control.apply(physics, body, control.seconds()));
            frames.add(frame);
            stalled =
                    turn != null && !turn.driver().persists() && control.stalled(body, frame.to());
            body = frame.to();
            nanos = frame.endNanos();
            control = turn == null ? Control.IDLE : turn.driver().next(body, runRate, nanos);
        } while (frames.size() < FRAMES_AHEAD
                && !stalled
                && control != null
                && control.keys().equals(first.keys())
                && body.isAirborne() == start.isAirborne());
        return new Track(frames, physics, stalled);
    }

    private Physics physicsAt(Obstacles scene, Position place, float metres) {
        var region = grounds.regionWith(place.cell());
        return region == null
                ? new NoGeometry(lastFloor)
                : new Walker(
                        region,
                        scene.figure(),
                        scene.solidsNear(place, metres + SOLIDS_BEYOND, _ -> true));
    }

    private void publish(
            EntityState player, MoveResult body, Trajectory way, HeldKeys keys, float runRate) {
        if (turn == null || turn.driver().isAnnounced()) {
            reporter.keysIfNew(keys, player.motion().stance(), body);
        }
        boolean shows = !keys.equals(HeldKeys.NONE) || showsMovement(player.motion());
        Intent.Steer shown = keys.shown(runRate);
        world.post(() -> {
            var own = world.entities().player();
            own.place(body.position(), way);
            if (shows) {
                own.show(shown);
            }
        });
    }

    /** Any other motion is the server's, such as a death, and stays when the body stops. */
    private static boolean showsMovement(MotionState motion) {
        return motion.command().equals(MotionCommand.RUN_FORWARD)
                || motion.command().equals(MotionCommand.WALK_FORWARD)
                || motion.sidestep() != 0
                || motion.turn() != 0;
    }
}
