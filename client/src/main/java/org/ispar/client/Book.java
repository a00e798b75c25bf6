package org.ispar.client;

import java.util.List;
import java.util.Optional;

/** A book, letter or sign, as it was when it was read. */
public interface Book {
    /** Its pages, in order. */
    List<Page> pages();

    /** How many pages it can hold. */
    int maxPages();

    /** How many characters fit on a page. */
    int maxPageLength();

    /** One page. */
    interface Page {
        /** Who wrote it, if anybody is named. */
        Optional<String> author();

        /** What it says. */
        String text();
    }
}
