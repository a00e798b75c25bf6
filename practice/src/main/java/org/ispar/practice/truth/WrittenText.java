package org.ispar.practice.truth;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is written in and on one thing. */
public final class WrittenText {
    /** A text, and who wrote it; nobody, if it is the template's. */
    public record Text(@Nullable ServerPlayer author, String words) {}

    private final List<Text> pages = new ArrayList<>();
    private @Nullable Text inscription;

    WrittenText(List<String> printed) {
        printed.forEach(words -> pages.add(new Text(null, words)));
    }

    /** The list itself, to read or to change. */
    public List<Text> pages() {
        return pages;
    }

    public @Nullable Text inscription() {
        return inscription;
    }

    public void setInscription(@Nullable Text inscription) {
        this.inscription = inscription;
    }
}
