package org.ispar.world.model;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.EquipMask;
import org.ispar.world.entities.Entities;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.Contents;
import org.ispar.world.objects.table.ObjectIndex;
import org.ispar.world.player.Player;
import org.ispar.world.player.selection.SelectionSubject;
import org.ispar.world.player.stats.Formulas;
import org.ispar.world.runtime.view.EntityView;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.WorldVersion;
import org.jspecify.annotations.Nullable;

/** One version of each table and of the player. */
public final class Snapshot implements WorldVersion {
    private final ObjectIndex index;
    private final EntityView entities;
    private final PlayerState state;
    private final Formulas formulas;
    private final long startNanos;
    private final long nanos;

    Snapshot(
            ObjectIndex index,
            EntityView entities,
            PlayerState state,
            Formulas formulas,
            long startNanos,
            long nanos) {
        this.index = index;
        this.entities = entities;
        this.state = state;
        this.formulas = formulas;
        this.startNanos = startNanos;
        this.nanos = nanos;
    }

    /** The same state at a later time; itself for an earlier one. */
    public Snapshot at(long laterNanos) {
        return laterNanos <= nanos
                ? this
                : new Snapshot(
                        index, entities.at(laterNanos), state, formulas, startNanos, laterNanos);
    }

    /**
     * Whether the objects and the player are the very same as another's, so that only time and
     * motion differ. It takes constant time.
     */
    @SuppressWarnings("ReferenceEquality") // Comparing by value would walk both tables.
    public boolean hasTablesOf(@Nullable Snapshot other) {
        return other != null && index == other.index && state == other.state;
    }

    @Override
    public ObjectIndex index() {
        return index;
    }

    @Override
    public PlayerState state() {
        return state;
    }

    @Override
    public EntityView entityView() {
        return entities;
    }

    @Override
    public Entities entities() {
        return entities;
    }

    @Override
    public Duration time() {
        return Duration.ofNanos(nanos - startNanos);
    }

    @Override
    public boolean isInWorld() {
        return !state.guid().isNone();
    }

    @Override
    public Player player() {
        return new PlayerView(state, index, formulas, nanos);
    }

    @Override
    public Optional<ClientObject> object(ObjectGuid guid) {
        return Optional.ofNullable(index.described(guid));
    }

    @Override
    public List<ClientObject> objects() {
        return objects(_ -> true);
    }

    @Override
    public List<ClientObject> objects(Predicate<? super ClientObject> filter) {
        var found = new ArrayList<ClientObject>();
        for (var row : index.rows().values()) {
            if (row.isDescribed() && filter.test(row)) {
                found.add(row);
            }
        }
        found.sort(Comparator.comparing(ClientObject::guid));
        return List.copyOf(found);
    }

    @Override
    public Optional<ClientObject> nearest(Predicate<? super ClientObject> filter) {
        return position(state.guid())
                .flatMap(centre -> entities.nearest(centre, guid -> isAround(guid, filter)))
                .flatMap(entity -> object(entity.guid()));
    }

    @Override
    public List<ClientObject> within(double metres, Predicate<? super ClientObject> filter) {
        return position(state.guid()).stream()
                .flatMap(centre -> entities.within(centre, metres).stream())
                .filter(entity -> isAround(entity.guid(), filter))
                .flatMap(entity -> object(entity.guid()).stream())
                .toList();
    }

    @Override
    public Optional<Position> position(ObjectGuid guid) {
        return index.placeOf(guid).holder().isNone() ? entities.position(guid) : Optional.empty();
    }

    @Override
    public OptionalDouble distanceTo(ObjectGuid guid) {
        var from = position(state.guid());
        var to = position(guid);
        return from.isPresent() && to.isPresent()
                ? OptionalDouble.of(from.get().distanceTo(to.get()))
                : OptionalDouble.empty();
    }

    @Override
    public Contents contents(ObjectGuid container) {
        return index.contents(container);
    }

    @Override
    public List<ClientObject> inventory() {
        return index.contentsInDepth(state.guid());
    }

    @Override
    public List<ClientObject> equipment() {
        return equipment(state.guid());
    }

    @Override
    public List<ClientObject> equipment(ObjectGuid wielder) {
        return index.equipment(wielder);
    }

    @Override
    public Optional<ClientObject> equipped(EquipMask locations) {
        return equipment().stream().filter(item -> item.equippedAt().hasAny(locations)).findFirst();
    }

    @Override
    public boolean isCarried(ObjectGuid guid) {
        return index.isUnder(guid, state.guid());
    }

    @Override
    public Optional<ClientObject> selection() {
        return object(state.get(SelectionSubject.SELECTION));
    }

    @Override
    public String toString() {
        return "the world at " + time().toMillis() + " ms";
    }

    Snapshot withoutPlayer() {
        return new Snapshot(index, entities, PlayerState.NOBODY, formulas, startNanos, nanos);
    }

    /** A thing that is picked up gets its container one message before it loses its position. */
    private boolean isAround(ObjectGuid guid, Predicate<? super ClientObject> filter) {
        var row = index.described(guid);
        return row != null
                && !guid.equals(state.guid())
                && row.place().holder().isNone()
                && filter.test(row);
    }
}
