package org.ispar.world.runtime.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.world.entities.Entities;
import org.ispar.world.entities.Entity;
import org.ispar.world.runtime.content.Land;
import org.jspecify.annotations.Nullable;

/**
 * The entities at one moment, with what the window and the player's movement need beyond the API.
 *
 * @param land the landblocks that are loaded
 */
public record EntityView(
        EntityTable table, ObjectGuid player, WorldOrigin origin, Land land, long nanos)
        implements Entities {
    public static final EntityView EMPTY =
            new EntityView(EntityTable.EMPTY, ObjectGuid.NONE, WorldOrigin.UNKNOWN, Land.NONE, 0);

    private static final float RADAR_OUTDOORS = 75;
    private static final float RADAR_INDOORS = 25;

    /** How far a solid thing's edge may be from its middle and still be found; a gate is 10 m. */
    private static final float WIDEST_SOLID = 24;

    private record Found(EntityState entity, double metres) {}

    /** The same entities at a later time, such as that of a frame. */
    public EntityView at(long later) {
        return new EntityView(table, player, origin, land, later);
    }

    public @Nullable EntityState state(ObjectGuid guid) {
        return table.states().get(guid);
    }

    @Override
    public Optional<Entity> entity(ObjectGuid guid) {
        return Optional.ofNullable(state(guid));
    }

    @Override
    public List<Entity> all() {
        var all = new ArrayList<Entity>(size());
        table.states().values().forEach(all::add);
        all.sort(Comparator.comparing(Entity::guid));
        return List.copyOf(all);
    }

    @Override
    public int size() {
        return table.states().size();
    }

    /** Where an entity is now. One that is attached is where its holder is. */
    public Optional<Position> position(ObjectGuid guid) {
        var root = table.rootOf(state(guid));
        return root == null ? Optional.empty() : root.positionAt(nanos);
    }

    @Override
    public List<Entity> childrenOf(ObjectGuid parent) {
        return table.childrenOf(parent).stream().<Entity>map(this::known).toList();
    }

    @Override
    public List<Entity> within(Position centre, double metres) {
        return List.copyOf(find(centre, metres, entity -> centre.distanceTo(placeOf(entity))));
    }

    @Override
    public Optional<Entity> nearest(Position centre, Predicate<ObjectGuid> wanted) {
        var search = new NearestSearch(centre, wanted);
        table.buckets().search(centre, () -> search.metres, search);
        return Optional.ofNullable(search.nearest);
    }

    @Override
    public List<Entity> radar() {
        var centre = position(player).orElse(null);
        if (centre == null) {
            return List.of();
        }
        float range = centre.cell().isIndoors() ? RADAR_INDOORS : RADAR_OUTDOORS;
        return find(centre, range, entity -> mapDistance(centre, placeOf(entity))).stream()
                .filter(entity -> entity.isDrawn() && !entity.guid().equals(player))
                .map(Entity.class::cast)
                .toList();
    }

    /**
     * The solid entities, but for the player, whose edge is within some metres of a place on the
     * map. The shapes of one are in its model's Setup, scaled by its look.
     */
    public List<EntityState> solidsNear(Position centre, float metres) {
        return find(
                centre,
                metres + WIDEST_SOLID,
                entity -> {
                    double away =
                            entity.isSolid() && !entity.guid().equals(player)
                                    ? mapDistance(centre, placeOf(entity))
                                    : Double.POSITIVE_INFINITY;
                    return away - entity.radius() <= metres ? away : Double.POSITIVE_INFINITY;
                });
    }

    /**
     * Whether an entity is to be drawn: it is built, in the world or held by what is, and not
     * hidden.
     */
    public boolean isVisible(EntityState entity) {
        var link = entity;
        for (int depth = 0; link != null && depth <= EntityTable.MAX_DEPTH; depth++) {
            if (link.model() == null || !link.isDrawn()) {
                return false;
            }
            if (link.holder() == null) {
                return link.place() != null && land.has(link.place().cell().landblock());
            }
            link = state(link.holder().parent());
        }
        return false;
    }

    /**
     * Where to draw an entity at some time, without a jump when the server corrects it. Null unless
     * it is in the world by itself: what is held is drawn at its {@link #gripOf grip}.
     */
    public @Nullable Position drawnAt(EntityState entity, long atNanos) {
        return entity.body().drawnAt(atNanos);
    }

    /**
     * The part of its parent that holds an entity, and where on that part. Null if it isn't held,
     * or the parent has no such holding location; then, as in retail, it is not drawn.
     */
    public Setup.@Nullable Mount gripOf(EntityState entity) {
        var holder = entity.holder();
        var parent = holder == null ? null : state(holder.parent());
        return holder == null || parent == null || parent.model() == null
                ? null
                : parent.model().setup().holdingLocations().find(holder.location());
    }

    @Override
    public String toString() {
        return size() + " entities";
    }

    private List<EntityState> find(
            Position centre, double metres, ToDoubleFunction<EntityState> distance) {
        var found = new ArrayList<Found>();
        table.buckets()
                .search(
                        centre,
                        () -> metres,
                        guid -> {
                            var entity = known(guid);
                            double away = distance.applyAsDouble(entity);
                            if (away <= metres) {
                                found.add(new Found(entity, away));
                            }
                        });
        found.sort(
                Comparator.comparingDouble(Found::metres)
                        .thenComparing(one -> one.entity().guid()));
        return found.stream().map(Found::entity).toList();
    }

    private EntityState known(ObjectGuid indexed) {
        return Objects.requireNonNull(state(indexed));
    }

    private Position placeOf(EntityState bucketed) {
        return Objects.requireNonNull(bucketed.body().at(nanos));
    }

    private static double mapDistance(Position from, Position to) {
        var offset = from.offsetTo(to);
        return Math.sqrt((double) offset.x() * offset.x() + (double) offset.y() * offset.y());
    }

    /** Of two that are equally near, the lower guid wins, so that the answer is repeatable. */
    private final class NearestSearch implements Consumer<ObjectGuid> {
        private final Position centre;
        private final Predicate<ObjectGuid> wanted;
        private @Nullable EntityState nearest;
        private double metres = Double.POSITIVE_INFINITY;

        NearestSearch(Position centre, Predicate<ObjectGuid> wanted) {
            this.centre = centre;
            this.wanted = wanted;
        }

        @Override
        public void accept(ObjectGuid guid) {
            var entity = known(guid);
            double away = centre.distanceTo(placeOf(entity));
            boolean better =
                    away < metres
                            || (away == metres
                                    && nearest != null
                                    && guid.compareTo(nearest.guid()) < 0);
            if (better && wanted.test(guid)) {
                nearest = entity;
                metres = away;
            }
        }
    }
}
