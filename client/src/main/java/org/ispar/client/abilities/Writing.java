package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.client.Book;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Books, letters and inscriptions. A book has to be carried to be changed. Pages count from 0, as
 * in {@link Book#pages}, and each change gives the book as it is afterwards.
 */
public interface Writing {
    /** Reads all of a book, walking up to it if it is not carried. */
    Action<Book> read(ClientObject book);

    /** Adds a page with this text at the end. */
    Action<Book> addPage(ClientObject book, String text);

    /**
     * Replaces a page's text. Servers let only its author do so, unless the book is open to all.
     */
    Action<Book> writePage(ClientObject book, int page, String text);

    /** Tears a page out. Those after it move up. */
    Action<Book> deletePage(ClientObject book, int page);

    /**
     * Writes on something that the player carries; empty text rubs the inscription out. It ends
     * when an appraisal shows the new text. Servers keep an inscription that another character has
     * made.
     */
    Action<WorldSnapshot> inscribe(ClientObject item, String text);
}
