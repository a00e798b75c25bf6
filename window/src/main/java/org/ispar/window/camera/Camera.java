package org.ispar.window.camera;

import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.window.draw.Viewpoint;
import org.ispar.window.models.BackgroundLoader;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.collision.CollisionRegion;
import org.ispar.world.collision.Probe;
import org.ispar.world.runtime.view.WorldOrigin;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Follows the player's head, and comes nearer rather than go into a wall or the ground. For the
 * render thread.
 */
public final class Camera {
    /** More than the corner of the near plane is from the eye. */
    private static final float CLEARANCE = 0.25f;

    /** It backs off at this many metres a second once a wall is out of the way. */
    private static final float RECOVERY = 9;

    private static final float JUMP_METRES = 30;

    private final CollisionCache geometry;
    private final BackgroundLoader loader;
    private final Orbit orbit;
    private final Vector3f wanted = new Vector3f();
    private final Vector3f probed = new Vector3f();
    private @Nullable Probe probe;
    private @Nullable CollisionRegion region;
    private @Nullable Position feet;
    private @Nullable Position head;
    private @Nullable Position place;
    private @Nullable Position eye;
    private @Nullable Vector3 headInScene;
    private WorldOrigin origin = WorldOrigin.UNKNOWN;
    private boolean isFetching;
    private float headHeight;
    private float free;
    private float metres;

    public Camera(CollisionCache geometry, BackgroundLoader loader, Orbit orbit) {
        this.geometry = geometry;
        this.loader = loader;
        this.orbit = orbit;
    }

    /**
     * Sets the viewpoint's eye, focus and direction; true if the player has jumped to another
     * place.
     */
    public boolean follow(Position player, float height, float seconds, Viewpoint view) {
        boolean hasMoved = !player.equals(feet) || height != headHeight;
        boolean hasJumped = feet == null || (hasMoved && feet.distanceTo(player) > JUMP_METRES);
        feet = player;
        headHeight = height;
        if (hasMoved || head == null) {
            fetchAround(player.cell());
            headInScene = null;
            head =
                    cast(
                            player.movedBy(new Vector3(0, 0, 2 * CLEARANCE)),
                            new Vector3(0, 0, Math.max(0, height - 2 * CLEARANCE)));
        }
        if (hasJumped) {
            orbit.snapBehind(player.heading());
        }
        orbit.follow(player.heading(), seconds);
        double heading = Math.toRadians(orbit.heading());
        double pitch = Math.toRadians(orbit.pitch());
        view.ahead.set(
                Math.sin(heading) * Math.cos(pitch),
                Math.cos(heading) * Math.cos(pitch),
                -Math.sin(pitch));
        view.ahead.mul(-orbit.metres(), wanted);
        if (hasMoved || place == null || !wanted.equals(probed)) {
            probed.set(wanted);
            place = cast(head, new Vector3(wanted.x, wanted.y, wanted.z));
            free = head.distanceTo(place);
        }
        metres = hasJumped ? free : Math.min(free, metres + RECOVERY * seconds);
        // While it backs off, it may be rooms short of where it is going.
        eye =
                metres < free
                        ? cast(
                                head,
                                new Vector3(probed.x, probed.y, probed.z)
                                        .normalized()
                                        .times(metres))
                        : place;
        if (headInScene == null || !view.origin().equals(origin)) {
            origin = view.origin();
            headInScene = origin.toScene(head);
        }
        view.focus
                .set(headInScene.x(), headInScene.y(), headInScene.z())
                .fma(-metres, view.ahead, view.eye);
        return hasJumped;
    }

    /** How far it is from the head. */
    public float metres() {
        return metres;
    }

    /** The cell that it is in; null until it has followed somebody. */
    public @Nullable CellId cell() {
        return eye == null ? null : eye.cell();
    }

    /** Where a line from the eye meets the land or a wall, if it does within its length. */
    public Optional<Position> hit(Vector3 line) {
        if (eye == null || probe == null) {
            return Optional.empty();
        }
        var end = new Probe(probe.atlas(), CLEARANCE / 2, List.of()).cast(eye, line);
        return eye.distanceTo(end) < line.length() - CLEARANCE
                ? Optional.of(end)
                : Optional.empty();
    }

    /** The next place that it follows counts as a jump. */
    public void forget() {
        feet = null;
    }

    private Position cast(Position from, Vector3 offset) {
        return probe == null || region == null || !region.has(from.cell())
                ? from.movedBy(offset)
                : probe.cast(from, offset);
    }

    private void fetchAround(CellId cell) {
        if (!isFetching && (region == null || !region.isAround(cell))) {
            isFetching = true;
            loader.order(
                    () -> geometry.around(cell),
                    fetched -> {
                        isFetching = false;
                        region = fetched;
                        probe = new Probe(fetched, CLEARANCE, List.of());
                        head = null;
                        place = null;
                    });
        }
    }
}
