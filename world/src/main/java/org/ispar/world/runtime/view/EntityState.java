package org.ispar.world.runtime.view;

import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.terms.Placement;
import org.ispar.core.wire.Stamp;
import org.ispar.dat.image.Recoloring;
import org.ispar.world.collision.ObjectShape;
import org.ispar.world.entities.Attachment;
import org.ispar.world.entities.Entity;
import org.ispar.world.entities.PaletteRange;
import org.ispar.world.motion.MotionState;
import org.ispar.world.motion.MovingBody;
import org.ispar.world.runtime.content.Look;
import org.ispar.world.runtime.content.Model;
import org.jspecify.annotations.Nullable;

/**
 * All that is accepted about one entity. At most one of {@code place} and {@code holder} is there.
 *
 * @param placement the still pose of something that has no motion
 * @param look how the server says that it looks
 * @param model what the DATs make of that; null until the entity is first in a loaded landblock. It
 *     is of an earlier look for as long as a renderer fails to take the latest
 * @param shape what the collision port says that it stops a walker with; null unless it is solid
 */
public record EntityState(
        EntityId id,
        ObjectGuid guid,
        AcceptedStamps stamps,
        @Nullable Position place,
        @Nullable Attachment holder,
        Placement placement,
        PhysicsState state,
        MovingBody body,
        Look look,
        @Nullable Model model,
        @Nullable ObjectShape shape)
        implements Entity {
    /** A person's radius, which serves where the DATs don't say. */
    private static final float USUAL_RADIUS = 0.5f;

    /** An entity that is nowhere yet. */
    public static EntityState fresh(
            EntityId id, ObjectGuid guid, AcceptedStamps stamps, PhysicsState state, Look look) {
        return new EntityState(
                id,
                guid,
                stamps,
                null,
                null,
                Placement.DEFAULT,
                state,
                MovingBody.INERT,
                look,
                null,
                null);
    }

    @Override
    public int instance() {
        return stamp(Authority.INSTANCE).value();
    }

    /** The last stamp accepted for one kind of news. */
    public Stamp stamp(Authority authority) {
        return stamps.of(authority);
    }

    @Override
    public Optional<Position> lastPosition() {
        return Optional.ofNullable(place);
    }

    /**
     * Where its motion has taken it by some time: an estimate, which knows the terrain but no
     * walls.
     */
    public Optional<Position> positionAt(long nanos) {
        return Optional.ofNullable(body.at(nanos));
    }

    @Override
    public boolean isAirborne() {
        var way = body.way();
        return way != null && way.isAirborne();
    }

    @Override
    public Optional<Attachment> attachment() {
        return Optional.ofNullable(holder);
    }

    @Override
    public MotionState motion() {
        return body.motion();
    }

    @Override
    public List<PaletteRange> palettes() {
        return look.changes().subPalettes().stream()
                .map(part -> Recoloring.Range.inEights(part.id(), part.offset(), part.length()))
                .map(part -> new PaletteRange(part.palette(), part.firstColor(), part.colorCount()))
                .toList();
    }

    @Override
    public DataId setup() {
        return look.setup();
    }

    @Override
    public float scale() {
        return look.scale();
    }

    /** Whether its own state lets it be seen. What a hidden parent holds is unseen as well. */
    public boolean isDrawn() {
        return !state.hasAny(PhysicsState.HIDDEN) && !state.hasAny(PhysicsState.NO_DRAW);
    }

    /** Whether it stops a walker, as a closed door does and an open one doesn't. */
    public boolean isSolid() {
        return shape != null;
    }

    /** Metres from its middle to its edge. */
    public float radius() {
        return (model == null ? USUAL_RADIUS : model.setup().body().radius()) * look.scale();
    }

    public EntityState stamped(Authority authority, Stamp stamp) {
        return new EntityState(
                id,
                guid,
                stamps.with(authority, stamp),
                place,
                holder,
                placement,
                state,
                body,
                look,
                model,
                shape);
    }

    /** In the world by itself. */
    public EntityState at(Position position, Placement pose, MovingBody moved) {
        return new EntityState(
                id, guid, stamps, position, null, pose, state, moved, look, model, shape);
    }

    /** Out of the world by itself: held as given, or nowhere. All else stays. */
    public EntityState heldBy(@Nullable Attachment attachment, Placement pose) {
        return new EntityState(
                id, guid, stamps, null, attachment, pose, state, body.on(null), look, model, null);
    }

    public EntityState with(MovingBody moved) {
        return new EntityState(
                id, guid, stamps, place, holder, placement, state, moved, look, model, shape);
    }

    public EntityState with(PhysicsState bits) {
        return new EntityState(
                id, guid, stamps, place, holder, placement, bits, body, look, model, shape);
    }

    public EntityState with(Look changed) {
        return new EntityState(
                id, guid, stamps, place, holder, placement, state, body, changed, model, shape);
    }

    public EntityState with(@Nullable Model built) {
        return new EntityState(
                id, guid, stamps, place, holder, placement, state, body, look, built, shape);
    }

    public EntityState shaped(@Nullable ObjectShape solid) {
        return new EntityState(
                id, guid, stamps, place, holder, placement, state, body, look, model, solid);
    }

    @Override
    public String toString() {
        return id
                + " "
                + guid
                + (place != null
                        ? " at " + place
                        : holder != null ? " held by " + holder.parent() : " nowhere");
    }
}
