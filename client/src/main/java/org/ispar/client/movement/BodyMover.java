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
import org.ispar.world.collision.BarredGround;
import org.ispar.world.collision.BodyState;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.Physics;
import org.ispar.world.collision.WalkMode;
import org.ispar.world.collision.Walker;
import org.ispar.world.model.World;
import org.ispar.world.motion.Gesture;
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

    private record Driving(BodyDriver driver, CompletableFuture<Ending> ending) {}

    private final TaskHost host;
    private final World world;
    private final NearbyGeometry nearby;
    private final PositionReporter reporter;
    private final Alarm alarm;
    private @Nullable Driving driving;
    private @Nullable Track track;

    /** The body while it has no track, and the world's own position won't do. */
    private @Nullable BodyState held;

    private float lastFloor;
    private CompletableFuture<Boolean> landing = CompletableFuture.completedFuture(true);

    BodyMover(TaskHost host, World world, NearbyGeometry nearby, PositionReporter reporter) {
        this.host = host;
        this.world = world;
        this.nearby = nearby;
        this.reporter = reporter;
        this.alarm = host.alarm(this::goOn);
    }

    /** Gives the body to a driver, and tells later how that ended. */
    CompletableFuture<Ending> drive(BodyDriver driver) {
        var next = new Driving(driver, new CompletableFuture<>());
        replace(next);
        return next.ending();
    }

    /** Stops the body, if this driver still has it. */
    void release(BodyDriver driver) {
        if (driving != null && driving.driver().equals(driver)) {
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
        var body = track == null ? held : track.frameAt(host.nowNanos()).from();
        return body != null && body.isAirborne();
    }

    /** Takes off with the speed that it has, and ends on landing. */
    CompletableFuture<Boolean> jump(float power, float upwards) {
        var ahead =
                track == null ? Vector3.ZERO : track.frameAt(host.nowNanos()).control().velocity();
        return jump(power, new Vector3(ahead.x(), ahead.y(), upwards));
    }

    CompletableFuture<Boolean> jump(float power, Vector3 velocity) {
        cut();
        var body = Objects.requireNonNull(body(host.nowNanos()));
        var takeOff = BodyState.flying(body.position(), velocity);
        reporter.jump(power, takeOff, body.position().rotation().inverse().rotate(velocity));
        lastFloor = body.position().origin().z();
        held = takeOff;
        var landed = new CompletableFuture<Boolean>();
        landing = landed;
        goOn();
        return landed;
    }

    /**
     * A motion that is played once goes with any keys. One that lasts takes their place, so it
     * needs a body at rest.
     */
    boolean pose(MotionCommand motion) {
        var obstacles = new Obstacles(host.world());
        var player = obstacles.player();
        long now = host.nowNanos();
        var body = body(now);
        boolean isOneShot = Gesture.isOneShot(motion);
        boolean isAtRest = driving == null;
        if (player == null
                || body == null
                || obstacles.isDead()
                || body.isAirborne()
                || !HeldKeys.isPeaceful(player.motion().stance())
                || !(isOneShot || isAtRest)) {
            return false;
        }
        reporter.pose(motion, body);
        world.post(() -> {
            var own = world.entities().player();
            if (isAtRest) {
                own.show(isOneShot ? Intent.STAND : new Intent.Steer(motion, 1, 0, 0));
            }
            if (isOneShot) {
                own.show(new Gesture(motion, 1, now));
            }
        });
        return true;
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
        var ended = driving != null && !driving.driver().persists() ? driving : null;
        driving = ended == null ? driving : null;
        landing.complete(true);
        goOn();
        if (ended != null) {
            ended.ending().complete(Ending.BLOCKED);
        }
    }

    /**
     * Puts a body that stands still in its right room, and lets it fall if there is nothing under
     * it.
     */
    void settle() {
        var obstacles = new Obstacles(host.world());
        var here = obstacles.here();
        if (here == null || track != null || held != null || !nearby.isReadyFor(here.cell())) {
            return;
        }
        var located = located(obstacles, here);
        boolean stands = physicsAt(obstacles, located, 0, 0).isSupported(located);
        if (!stands || !located.equals(here)) {
            reporter.setOff(here, host.nowNanos());
            held = stands ? BodyState.standing(located) : BodyState.flying(located, Vector3.ZERO);
            goOn();
        }
    }

    /** Tells the server of another cell for a body that stands still. */
    void changeCell(CellId cell) {
        var here = new Obstacles(host.world()).here();
        if (here != null && track == null) {
            held =
                    BodyState.standing(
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

    private void replace(@Nullable Driving next) {
        var displaced = driving;
        driving = next;
        cut();
        goOn();
        if (displaced != null) {
            displaced.ending().complete(Ending.DISPLACED);
        }
    }

    private void cut() {
        if (track != null) {
            held = track.bodyAt(host.nowNanos());
            track = null;
        }
    }

    private @Nullable BodyState body(long nanos) {
        if (track != null || held != null) {
            return track != null ? track.bodyAt(nanos) : held;
        }
        var here = new Obstacles(host.world()).here();
        if (here == null) {
            return null;
        }
        reporter.setOff(here, nanos);
        return BodyState.standing(here);
    }

    private void goOn() {
        long now = host.nowNanos();
        long nanos =
                track != null && now - track.endNanos() < CATCH_UP_NANOS
                        ? Math.min(now, track.endNanos())
                        : now;
        boolean stalled = track != null && track.endsStalled();
        var obstacles = new Obstacles(host.world());
        var player = obstacles.player();
        var body = player == null ? null : body(nanos);
        forget();
        if (player != null && body != null) {
            goOnFrom(obstacles, player, body, stalled, nanos);
        }
    }

    private void goOnFrom(
            Obstacles obstacles, EntityState player, BodyState body, boolean stalled, long nanos) {
        var speeds = obstacles.speeds();
        var control =
                driving == null || stalled ? null : driving.driver().next(body, speeds, nanos);
        var finished = control == null ? driving : null;
        driving = control == null ? null : driving;
        var landed = body.isAirborne() ? null : landing;
        if (control == null && !body.isAirborne()) {
            reporter.positionIfNew(body, nanos);
            publish(player, body, new Rest(body.position()), HeldKeys.NONE, speeds);
        } else {
            run(obstacles, player, body, Objects.requireNonNullElse(control, Control.IDLE), nanos);
        }
        if (landed != null) {
            landed.complete(true);
        }
        if (finished != null) {
            finished.ending().complete(stalled ? Ending.BLOCKED : Ending.FINISHED);
        }
    }

    private void run(
            Obstacles obstacles, EntityState player, BodyState body, Control first, long nanos) {
        var speeds = obstacles.speeds();
        var cell = body.position().cell();
        reporter.positionIfDue(body, nanos);
        if (!nearby.isReadyFor(cell)) {
            held = body;
            publish(player, body, new Rest(body.position()), HeldKeys.NONE, speeds);
            var _ =
                    nearby.whenReadyFor(cell)
                            .thenRun(() ->
                                    alarm.set(track == null ? host.nowNanos() : track.endNanos()));
            return;
        }
        float speed =
                Math.max(
                        Objects.requireNonNullElse(body.flight(), first.velocity()).length(),
                        speeds.fastest());
        var start = body.at(located(obstacles, body.position()));
        float metres = speed * FRAMES_AHEAD * Control.FRAME_SECONDS;
        var physics = physicsAt(obstacles, start.position(), metres, first.velocity().length());
        var ahead = workOut(physics, start, first, speeds, nanos);
        track = ahead;
        alarm.set(ahead.endNanos());
        publish(player, start, ahead, first.keys(), speeds);
    }

    /**
     * A track ends early wherever there is something to tell: other keys, a landing, a fall, the
     * driver's end.
     */
    private Track workOut(
            Physics physics, BodyState start, Control first, Speeds speeds, long startNanos) {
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
                    driving != null
                            && !driving.driver().persists()
                            && control.stalled(body, frame.to());
            body = frame.to();
            nanos = frame.endNanos();
            control = driving == null ? Control.IDLE : driving.driver().next(body, speeds, nanos);
        } while (frames.size() < FRAMES_AHEAD
                && !stalled
                && control != null
                && control.keys().equals(first.keys())
                && body.isAirborne() == start.isAirborne());
        return new Track(frames, physics, stalled);
    }

    private Position located(Obstacles obstacles, Position place) {
        var region = nearby.regionWith(place.cell());
        return region == null ? place : region.located(place, obstacles.collider());
    }

    private Physics physicsAt(Obstacles obstacles, Position place, float metres, float speed) {
        var region = nearby.regionWith(place.cell());
        if (region == null) {
            return new NoGeometry(lastFloor);
        }
        var solids =
                new ArrayList<>(obstacles.solidsNear(place, metres + SOLIDS_BEYOND, _ -> true));
        var mode = WalkMode.KEYS;
        if (driving != null) {
            solids.addAll(driving.driver().keepsClearOf(obstacles, place, metres + SOLIDS_BEYOND));
            mode = driving.driver().walkMode();
        }
        return new Walker(
                new BarredGround(region, obstacles::isBarredBy),
                obstacles.collider().atSpeed(speed),
                solids,
                mode);
    }

    private void publish(
            EntityState player, BodyState body, Trajectory way, HeldKeys keys, Speeds speeds) {
        if (driving == null || driving.driver().isAnnounced()) {
            reporter.keysIfNew(keys, player.motion().stance(), body);
        }
        boolean shows = !keys.equals(HeldKeys.NONE) || showsMovement(player.motion());
        Intent.Steer shown = keys.shown(speeds.runRate());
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
