package org.ispar.world.history.log;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.history.History;
import org.ispar.world.history.HistoryEntry;
import org.jspecify.annotations.Nullable;

/**
 * The history of one session. The budget is split over three shelves, so that a crowd walking by
 * can't push out where the player's sword went: the player's own things, the coming and going of
 * all else, and the chatter of routine updates.
 */
public final class HistoryLog implements History {
    /** The most entries that one object's history gives; the latest are kept. */
    public static final int MAX_ENTRIES_PER_OBJECT = 1_000;

    private static final int FOLDING_SLOTS = 64;

    private final boolean isOn;
    private final EntryQueue own;
    private final EntryQueue others;
    private final EntryQueue chatter;
    private final Function<ObjectGuid, Optional<String>> liveNames;

    /** Recent chatter by a hash of object and message: finds the note to fold a repeat into. */
    private final @Nullable StoredEntry[] recent;

    private long written;

    /**
     * A log that keeps within a budget; with 0 it keeps nothing and costs nothing.
     *
     * @param liveNames the name of an object that is still known; called on readers' threads
     */
    public HistoryLog(long budgetBytes, Function<ObjectGuid, Optional<String>> liveNames) {
        this.liveNames = liveNames;
        isOn = budgetBytes > 0;
        long shelvedBytes =
                Math.max(budgetBytes / 2, budgetBytes - FOLDING_SLOTS * StoredEntry.OWN_BYTES);
        own = new EntryQueue(shelvedBytes / 8 * 3);
        others = new EntryQueue(shelvedBytes / 8 * 3);
        chatter = new EntryQueue(shelvedBytes / 4);
        recent = new StoredEntry[isOn ? FOLDING_SLOTS : 0];
    }

    public boolean isOn() {
        return isOn;
    }

    /**
     * Keeps a change that deserves an entry of its own.
     *
     * @param isOwn whether the player holds the object, or did until now
     */
    public synchronized void keep(
            long sinceStartNanos,
            @Nullable Class<?> message,
            ObjectGuid guid,
            Change change,
            boolean isOwn) {
        var note = new StoredEntry(guid.value(), message, change);
        date(note, sinceStartNanos);
        (isOwn ? own : others).add(note);
    }

    /** Keeps a routine change, folded into a recent one like it if there is one. */
    public synchronized void keepRoutine(
            long sinceStartNanos, @Nullable Class<?> message, ObjectGuid guid, Change change) {
        int slot = slotOf(guid, message, change);
        var note = recent[slot];
        if (note != null
                && !note.isDropped()
                && note.guid == guid.value()
                && note.message == message
                && note.change.isRepeatedBy(change)) {
            chatter.fold(note, change);
        } else {
            note = new StoredEntry(guid.value(), message, change);
            recent[slot] = note;
            chatter.add(note);
        }
        date(note, sinceStartNanos);
    }

    public synchronized long usedBytes() {
        return own.usedBytes() + others.usedBytes() + chatter.usedBytes();
    }

    @Override
    public List<HistoryEntry> of(ObjectGuid guid) {
        var found = copyOf(note -> note.guid == guid.value());
        return found.stream()
                .skip(Math.max(0, found.size() - MAX_ENTRIES_PER_OBJECT))
                .map(this::entryOf)
                .toList();
    }

    @Override
    public List<ObjectGuid> named(String part) {
        var wanted = part.toLowerCase(Locale.ROOT);
        return copyOf(note -> !note.change.name().isEmpty()).reversed().stream()
                .filter(seen -> seen.change.name().toLowerCase(Locale.ROOT).contains(wanted))
                .map(seen -> new ObjectGuid(seen.guid))
                .distinct()
                .toList();
    }

    private void date(StoredEntry note, long sinceStartNanos) {
        note.order = written++;
        note.sinceStartNanos = sinceStartNanos;
    }

    /** The lock is held only while copying, so that a reader's wording never delays the world. */
    private List<Seen> copyOf(Predicate<StoredEntry> wanted) {
        var found = new ArrayList<Seen>();
        synchronized (this) {
            for (var shelf : List.of(own, others, chatter)) {
                shelf.notes.stream().filter(wanted).map(Seen::new).forEach(found::add);
            }
        }
        found.sort(Comparator.comparingLong(Seen::order));
        return found;
    }

    private HistoryEntry entryOf(Seen seen) {
        var text = seen.change.text(this::nameOf);
        return new Entry(
                Duration.ofNanos(seen.sinceStartNanos),
                seen.change.kind(),
                Optional.ofNullable(seen.message).map(Class::getSimpleName),
                seen.count,
                seen.change instanceof Change.Applied
                        ? MessageEffects.of(seen.message, text)
                        : text);
    }

    private String nameOf(ObjectGuid guid) {
        return liveNames
                .apply(guid)
                .or(() -> lastNameOf(guid))
                .map(name -> name + " (" + guid + ")")
                .orElseGet(guid::toString);
    }

    private Optional<String> lastNameOf(ObjectGuid guid) {
        var named = copyOf(note -> note.guid == guid.value() && !note.change.name().isEmpty());
        return named.isEmpty() ? Optional.empty() : Optional.of(named.getLast().change.name());
    }

    private static int slotOf(ObjectGuid guid, @Nullable Class<?> message, Change change) {
        int hash = 31 * guid.value() + (message == null ? 0 : message.getName().hashCode());
        hash =
                31 * hash
                        + (change instanceof Change.PropertySet set
                                ? set.key().value()
                                : change.kind().name().hashCode());
        return Math.floorMod(hash ^ hash >>> 16, FOLDING_SLOTS);
    }

    private record Seen(
            int guid,
            @Nullable Class<?> message,
            Change change,
            long order,
            long sinceStartNanos,
            int count) {
        Seen(StoredEntry note) {
            this(
                    note.guid,
                    note.message,
                    note.change,
                    note.order,
                    note.sinceStartNanos,
                    note.count);
        }
    }

    private record Entry(Duration time, Kind kind, Optional<String> message, int count, String text)
            implements HistoryEntry {
        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%9.3f s  %s%s: %s",
                    time.toMillis() / 1e3,
                    message.orElse("time"),
                    count > 1 ? " x" + count : "",
                    text);
        }
    }
}
