package org.ispar.world.history.log;

import java.util.ArrayDeque;

/** Notes of one importance, with their share of the budget. The oldest make room for the newest. */
final class EntryQueue {
    final ArrayDeque<StoredEntry> notes = new ArrayDeque<>();
    private final long budgetBytes;
    private long usedBytes;

    EntryQueue(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    void add(StoredEntry note) {
        notes.addLast(note);
        usedBytes += note.bytes();
        trim();
    }

    void fold(StoredEntry note, Change later) {
        usedBytes += later.bytes() - note.change.bytes();
        note.change = later;
        note.count = Math.max(note.count, note.count + 1);
        trim();
    }

    long usedBytes() {
        return usedBytes;
    }

    private void trim() {
        while (usedBytes > budgetBytes) {
            var oldest = notes.removeFirst();
            usedBytes -= oldest.bytes();
            oldest.drop();
        }
    }
}
