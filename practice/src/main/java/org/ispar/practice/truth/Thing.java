package org.ispar.practice.truth;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.EquipMask;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.SlotLayout;
import org.ispar.practice.content.Template;
import org.ispar.practice.content.Trait;
import org.jspecify.annotations.Nullable;

/** One object. It is in the world, in a container, worn by a creature, or for a moment nowhere. */
public sealed class Thing permits Creature {
    private final ObjectGuid guid;
    private final Template template;
    private final StampCounters counters = new StampCounters();
    private final List<Thing> items = new ArrayList<>();
    private final List<Thing> packs = new ArrayList<>();
    private final List<Thing> equipment = new ArrayList<>();
    private final Set<ServerPlayer> watchers = new LinkedHashSet<>();
    private @Nullable Position position;
    private @Nullable Thing holder;
    private @Nullable ServerPlayer viewer;
    private @Nullable WrittenText writing;
    private Vector3 velocity = Vector3.ZERO;
    private boolean equipped;
    private boolean open;
    private boolean locked;
    private int stackSize = 1;
    private int uses;

    Thing(ObjectGuid guid, Template template) {
        this.guid = guid;
        this.template = template;
        uses = template.get(Trait.USES);
        locked = hasLock();
    }

    public final ObjectGuid guid() {
        return guid;
    }

    public final Template template() {
        return template;
    }

    public final Kind kind() {
        return template.kind();
    }

    public final String name() {
        return template.name();
    }

    public final WrittenText writing() {
        if (writing == null) {
            writing = new WrittenText(template.details().pages());
        }
        return writing;
    }

    public final StampCounters counters() {
        return counters;
    }

    /** The players whose clients have been told of it as a thing in the world. */
    public final Set<ServerPlayer> watchers() {
        return watchers;
    }

    public final boolean isInWorld() {
        return position != null;
    }

    /** Where it is, or where whoever has it is. */
    public final Position position() {
        return Objects.requireNonNull(root().position, "the object is nowhere");
    }

    /** Metres between the outsides of two things, each taken as an upright cylinder. */
    public final float gapTo(Thing other) {
        var way = position().offsetTo(other.position());
        var mine = root().template.look();
        var theirs = other.root().template.look();
        double across = Math.hypot(way.x(), way.y()) - mine.radius() - theirs.radius();
        double above = Math.max(way.z() - mine.height(), -way.z() - theirs.height());
        return (float) Math.hypot(Math.max(0, across), Math.max(0, above));
    }

    public final Vector3 velocity() {
        return velocity;
    }

    public final void setVelocity(Vector3 velocity) {
        this.velocity = velocity;
    }

    public final @Nullable Thing container() {
        return equipped ? null : holder;
    }

    public final @Nullable Creature wielder() {
        return equipped ? (Creature) holder : null;
    }

    /** Empty unless it is worn or wielded. */
    public final EquipMask location() {
        return equipped ? SlotLayout.locationOf(template) : EquipMask.NONE;
    }

    /** Its outermost container or wielder, or else itself. */
    public final Thing root() {
        return holder == null ? this : holder.root();
    }

    public final List<Thing> items() {
        return Collections.unmodifiableList(items);
    }

    public final List<Thing> packs() {
        return Collections.unmodifiableList(packs);
    }

    public final List<Thing> equipment() {
        return Collections.unmodifiableList(equipment);
    }

    /** Its items, then each pack followed by what that holds. */
    public final Stream<Thing> contents() {
        return Stream.concat(items.stream(), packs.stream().flatMap(Thing::withAllItHolds));
    }

    /** Itself, its contents and its equipment. */
    public final Stream<Thing> withAllItHolds() {
        return Stream.concat(Stream.of(this), Stream.concat(contents(), equipment.stream()));
    }

    public final int itemCapacity() {
        return switch (kind()) {
            case PLAYER -> SlotLayout.ITEMS;
            case PACK, CHEST, CORPSE -> template.get(Trait.CAPACITY);
            default -> 0;
        };
    }

    public final int packCapacity() {
        return kind() == Kind.PACK || itemCapacity() == 0 ? 0 : SlotLayout.PACKS;
    }

    public final boolean hasRoomFor(Thing item) {
        return equals(item.container())
                || (item.kind() == Kind.PACK
                        ? packs.size() < packCapacity()
                        : items.size() < itemCapacity());
    }

    /**
     * Puts a thing that isn't in the world at a slot here, or at the end if the list is shorter.
     */
    public final void insert(Thing item, int slot) {
        item.detach();
        var list = item.kind() == Kind.PACK ? packs : items;
        list.add(Math.clamp(slot, 0, list.size()), item);
        item.holder = this;
    }

    public final void append(Thing item) {
        insert(item, Integer.MAX_VALUE);
    }

    public final void equip(Thing item) {
        item.detach();
        equipment.add(item);
        item.holder = this;
        item.equipped = true;
    }

    /** Takes it from whoever or whatever has it. */
    public final void detach() {
        if (holder != null) {
            holder.items.remove(this);
            holder.packs.remove(this);
            holder.equipment.remove(this);
        }
        holder = null;
        equipped = false;
    }

    public final int stackSize() {
        return stackSize;
    }

    public final void setStackSize(int stackSize) {
        this.stackSize = stackSize;
    }

    /** With all that it holds. */
    public final int burden() {
        return total(Trait.BURDEN);
    }

    /** With all that it holds. */
    public final int value() {
        return total(Trait.VALUE);
    }

    /** Whether it, or anything in it, can't leave its owner. */
    public final boolean isAttuned() {
        return withAllItHolds().anyMatch(thing -> thing.template.details().attuned());
    }

    /** What is left of a key, a kit or a bag of salvage. */
    public final int uses() {
        return uses;
    }

    public final void setUses(int uses) {
        this.uses = uses;
    }

    public final boolean isOpen() {
        return open;
    }

    public final void setOpen(boolean open) {
        this.open = open;
    }

    public final boolean hasLock() {
        return kind() != Kind.KEY && !template.details().lock().isEmpty();
    }

    public final boolean isLocked() {
        return locked;
    }

    public final void setLocked(boolean locked) {
        this.locked = locked;
    }

    /** Who has this container open. */
    public final @Nullable ServerPlayer viewer() {
        return viewer;
    }

    public final void setViewer(@Nullable ServerPlayer viewer) {
        this.viewer = viewer;
    }

    @Override
    public final String toString() {
        return name() + " " + guid;
    }

    final void setPosition(@Nullable Position position) {
        this.position = position;
    }

    private int total(Trait trait) {
        return Math.clamp(
                withAllItHolds()
                        .mapToLong(thing -> (long) thing.template.get(trait) * thing.stackSize)
                        .sum(),
                0,
                Integer.MAX_VALUE);
    }
}
