package org.ispar.world.history.log;

import java.util.ArrayDeque;

/** Notes of one importance, with their share of the budget. The oldest make room for the newest. */
final class NoteQueue {
    final ArrayDeque<Note> notes = new ArrayDeque<>();
    private final long budgetBytes;
    private long usedBytes;

    NoteQueue(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    void add(Note note) {
        notes.addLast(note);
        usedBytes += note.bytes();
        trim();
    }

    void fold(Note note, Change later) {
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
