package org.ispar.client.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.ispar.client.navigation.Goal;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.PhysicsState;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.collision.Collider;
import org.ispar.world.collision.Solid;
import org.ispar.world.entities.Entity;
import org.ispar.world.motion.Intent;
import org.ispar.world.motion.Pace;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.house.HouseBarriers;
import org.ispar.world.runtime.view.EntityState;
import org.ispar.world.runtime.view.EntityView;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot as a walker sees it: its own collider, and the objects that are in its way. Safe on
 * any thread.
 */
record Obstacles(WorldSnapshot world) {
    /**
     * Without the DATs nobody's size is known. No player is thinner, so this errs towards coming
     * too near.
     */
    private static final float LEAST_PLAYER_RADIUS = 0.4f;

    /** It goes this much nearer than it must, so that the server's sums agree. */
    private static final float SAFETY = 0.1f;

    /** How near a thing must be to be what stopped the body. */
    private static final float TOUCHING = 0.35f;

    private static final float LEAST_PORTAL_RADIUS = 0.5f;
    private static final float PORTAL_HEIGHT = 2.5f;

    @Nullable EntityState player() {
        return view().state(view().player());
    }

    @Nullable EntityState entity(ObjectGuid guid) {
        return view().state(guid);
    }

    /** Whether a player is in the world, and no longer hidden as it is in portal space. */
    boolean hasArrived(ObjectGuid guid) {
        var entity = entity(guid);
        return entity != null && !entity.state().has(PhysicsState.HIDDEN);
    }

    /** Null while no character is in the world. */
    @Nullable Position here() {
        return view().position(view().player()).orElse(null);
    }

    boolean isDead() {
        var player = player();
        return player != null
                && player.body().intent() instanceof Intent.Steer told
                && told.command().equals(MotionCommand.DEAD);
    }

    Collider collider() {
        var player = player();
        return player == null || player.model() == null
                ? Collider.HUMAN
                : Collider.of(player.model().setup(), player.look().scale());
    }

    Speeds speeds() {
        var player = player();
        return new Speeds(
                player == null || player.model() == null ? Pace.USUAL : player.model().pace(),
                world.player().runRate());
    }

    /** Whether a house's barrier stops the player. */
    boolean isBarredBy(ObjectGuid house) {
        return HouseBarriers.stopsPlayer(world, house);
    }

    String nameOf(ObjectGuid guid) {
        return world.object(guid).map(ClientObject::name).orElse(guid.toString());
    }

    boolean isCreature(ObjectGuid guid) {
        return world.object(guid)
                .filter(object -> object.type().hasAny(ItemType.CREATURE))
                .isPresent();
    }

    boolean isClosedDoor(ObjectGuid guid) {
        var entity = view().state(guid);
        return entity != null && entity.isSolid() && has(guid, ObjectFlags.DOOR);
    }

    /** Being within some metres of an object; null if it isn't in the world. */
    @Nullable Goal goalNear(ObjectGuid guid, float metres, boolean betweenEdges) {
        var place = view().position(guid).orElse(null);
        var entity = view().state(guid);
        if (place == null || entity == null) {
            return null;
        }
        float radii =
                betweenEdges
                        ? radiusOf(entity) + Math.max(radiusOf(player()), LEAST_PLAYER_RADIUS)
                        : 0;
        return Goal.object(place, metres + radii - SAFETY, solidOf(entity));
    }

    /** What is solid within some metres of a place, of the objects that count. */
    List<Solid> solidsNear(Position place, float metres, Predicate<ObjectGuid> counts) {
        var solids = new ArrayList<Solid>();
        for (var entity : view().solidsNear(place, metres)) {
            var solid = counts.test(entity.guid()) ? solidOf(entity) : null;
            if (solid != null) {
                solids.add(solid);
            }
        }
        return solids;
    }

    /** The portals, as things to keep clear of: touching one is enough to be sent through it. */
    List<Solid> portalsNear(Position centre, float metres, Goal besides) {
        var portals = new ArrayList<Solid>();
        for (var entity : view().within(centre, metres)) {
            var place =
                    has(entity.guid(), ObjectFlags.PORTAL)
                            ? view().position(entity.guid()).orElse(null)
                            : null;
            if (place != null && besides.distanceFrom(place) > LEAST_PORTAL_RADIUS) {
                float radius = Math.max(radiusOf(view().state(entity.guid())), LEAST_PORTAL_RADIUS);
                portals.add(Solid.post(place, radius, PORTAL_HEIGHT));
            }
        }
        return portals;
    }

    Optional<ObjectGuid> nearestPortal(Position place, float metres) {
        return view().within(place, metres).stream()
                .map(Entity::guid)
                .filter(guid -> has(guid, ObjectFlags.PORTAL))
                .findFirst();
    }

    /** The solid objects that the body is up against, nearest first. */
    List<ObjectGuid> touching(Position place) {
        var collider = collider();
        return view().solidsNear(place, collider.radius() + TOUCHING + 1).stream()
                .filter(entity -> {
                    var solid = solidOf(entity);
                    return solid != null && solid.isNear(collider, place, TOUCHING);
                })
                .map(EntityState::guid)
                .toList();
    }

    private @Nullable Solid solidOf(EntityState entity) {
        var shape = entity.shape();
        var place = view().position(entity.guid()).orElse(null);
        return shape == null || place == null || isPassablePlayer(entity.guid())
                ? null
                : shape.at(place, isCreature(entity.guid()));
    }

    /** Players walk through each other, unless they could fight. */
    private boolean isPassablePlayer(ObjectGuid guid) {
        return has(guid, ObjectFlags.PLAYER)
                && !bothHave(guid, ObjectFlags.PLAYER_KILLER)
                && !bothHave(guid, ObjectFlags.PK_LITE_STATUS);
    }

    private boolean bothHave(ObjectGuid other, ObjectFlags flag) {
        return has(other, flag) && has(view().player(), flag);
    }

    private boolean has(ObjectGuid guid, ObjectFlags flag) {
        return world.object(guid).filter(object -> object.flags().has(flag)).isPresent();
    }

    private EntityView view() {
        return (EntityView) world.entities();
    }

    private static float radiusOf(@Nullable EntityState entity) {
        return entity == null || entity.model() == null || entity.model().isPlaceholder()
                ? 0
                : entity.radius();
    }
}
