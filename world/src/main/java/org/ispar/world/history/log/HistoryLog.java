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
 * The history of one session. The budget is split over three queues, so that a crowd walking by
 * can't push out where the player's sword went: the player's own things, other objects' arrivals,
 * moves and removals, and routine updates.
 */
public final class HistoryLog implements History {
    /** The most entries that one object's history gives; the latest are kept. */
    public static final int MAX_ENTRIES_PER_OBJECT = 1_000;

    private static final int FOLDING_SLOTS = 64;

    private final boolean isOn;
    private final EntryQueue own;
    private final EntryQueue others;
    private final EntryQueue routine;
    private final Function<ObjectGuid, Optional<String>> liveNames;

    /**
     * Recent routine entries by a hash of object and message: finds the one to fold a repeat into.
     */
    private final @Nullable StoredEntry[] recent;

    private long entriesWritten;

    /**
     * A log that keeps within a budget; with 0 it keeps nothing and costs nothing.
     *
     * @param liveNames the name of an object that is still known; called on readers' threads
     */
    public HistoryLog(long budgetBytes, Function<ObjectGuid, Optional<String>> liveNames) {
        this.liveNames = liveNames;
        isOn = budgetBytes > 0;
        long queuedBytes =
                Math.max(budgetBytes / 2, budgetBytes - FOLDING_SLOTS * StoredEntry.OWN_BYTES);
        own = new EntryQueue(queuedBytes / 8 * 3);
        others = new EntryQueue(queuedBytes / 8 * 3);
        routine = new EntryQueue(queuedBytes / 4);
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
        var entry = new StoredEntry(guid.value(), message, change);
        setTime(entry, sinceStartNanos);
        (isOwn ? own : others).add(entry);
    }

    /** Keeps a routine change, folded into a recent one like it if there is one. */
    public synchronized void keepRoutine(
            long sinceStartNanos, @Nullable Class<?> message, ObjectGuid guid, Change change) {
        int slot = slotOf(guid, message, change);
        var entry = recent[slot];
        if (entry != null
                && !entry.isDropped()
                && entry.guid == guid.value()
                && entry.message == message
                && entry.change.isRepeatedBy(change)) {
            routine.fold(entry, change);
        } else {
            entry = new StoredEntry(guid.value(), message, change);
            recent[slot] = entry;
            routine.add(entry);
        }
        setTime(entry, sinceStartNanos);
    }

    public synchronized long usedBytes() {
        return own.usedBytes() + others.usedBytes() + routine.usedBytes();
    }

    @Override
    public List<HistoryEntry> of(ObjectGuid guid) {
        var found = copyOf(entry -> entry.guid == guid.value());
        return found.stream()
                .skip(Math.max(0, found.size() - MAX_ENTRIES_PER_OBJECT))
                .map(this::entryOf)
                .toList();
    }

    @Override
    public List<ObjectGuid> named(String part) {
        var wanted = part.toLowerCase(Locale.ROOT);
        return copyOf(entry -> !entry.change.name().isEmpty()).reversed().stream()
                .filter(copy -> copy.change.name().toLowerCase(Locale.ROOT).contains(wanted))
                .map(copy -> new ObjectGuid(copy.guid))
                .distinct()
                .toList();
    }

    private void setTime(StoredEntry entry, long sinceStartNanos) {
        entry.order = entriesWritten++;
        entry.sinceStartNanos = sinceStartNanos;
    }

    /**
     * The lock is held only while copying, so that putting entries into words never delays the
     * world.
     */
    private List<EntryCopy> copyOf(Predicate<StoredEntry> wanted) {
        var found = new ArrayList<EntryCopy>();
        synchronized (this) {
            for (var queue : List.of(own, others, routine)) {
                queue.entries.stream().filter(wanted).map(EntryCopy::new).forEach(found::add);
            }
        }
        found.sort(Comparator.comparingLong(EntryCopy::order));
        return found;
    }

    private HistoryEntry entryOf(EntryCopy copy) {
        var text = copy.change.text(this::nameOf);
        return new Entry(
                Duration.ofNanos(copy.sinceStartNanos),
                copy.change.kind(),
                Optional.ofNullable(copy.message).map(Class::getSimpleName),
                copy.count,
                copy.change instanceof Change.Applied
                        ? MessageEffects.of(copy.message, text)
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
        var named = copyOf(entry -> entry.guid == guid.value() && !entry.change.name().isEmpty());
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

    private record EntryCopy(
            int guid,
            @Nullable Class<?> message,
            Change change,
            long order,
            long sinceStartNanos,
            int count) {
        EntryCopy(StoredEntry entry) {
            this(
                    entry.guid,
                    entry.message,
                    entry.change,
                    entry.order,
                    entry.sinceStartNanos,
                    entry.count);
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
