package org.ispar.world.history.log;

import java.util.ArrayDeque;

/**
 * Entries of one importance, with their share of the budget. The oldest make room for the newest.
 */
final class EntryQueue {
    final ArrayDeque<StoredEntry> entries = new ArrayDeque<>();
    private final long budgetBytes;
    private long usedBytes;

    EntryQueue(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    void add(StoredEntry entry) {
        entries.addLast(entry);
        usedBytes += entry.bytes();
        trim();
    }

    void fold(StoredEntry entry, Change later) {
        usedBytes += later.bytes() - entry.change.bytes();
        entry.change = later;
        entry.count = Math.max(entry.count, entry.count + 1);
        trim();
    }

    long usedBytes() {
        return usedBytes;
    }

    private void trim() {
        while (usedBytes > budgetBytes) {
            var oldest = entries.removeFirst();
            usedBytes -= oldest.bytes();
            oldest.drop();
        }
    }
}
