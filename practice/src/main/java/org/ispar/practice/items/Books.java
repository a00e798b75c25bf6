package org.ispar.practice.items;

import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.practice.content.Kind;
import org.ispar.practice.scene.Scene;
import org.ispar.practice.scene.Subject;
import org.ispar.practice.truth.Player;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.book.AddPage;
import org.ispar.protocol.message.book.BookContents;
import org.ispar.protocol.message.book.BookPage;
import org.ispar.protocol.message.book.DeletePage;
import org.ispar.protocol.message.book.ModifyPage;
import org.ispar.protocol.message.book.Page;
import org.ispar.protocol.message.book.PageAdded;
import org.ispar.protocol.message.book.PageDeleted;
import org.ispar.protocol.message.book.PageModified;
import org.ispar.protocol.message.book.QueryBook;
import org.ispar.protocol.message.book.QueryPage;
import org.jspecify.annotations.Nullable;

/** Reading. Nobody can write in the practice world's books. */
public final class Books implements Subject {
    private static final int MAX_CHARACTERS_PER_PAGE = 2_000;
    private static final ObjectGuid NO_AUTHOR = new ObjectGuid(-1);

    private final Scene scene;

    public Books(Scene scene) {
        this.scene = scene;
    }

    /** Lists the pages. As on ACE, each one's text must then be asked for. */
    static void open(Player player, Thing book) {
        var pages = book.template().details().pages().stream().map(_ -> page(null)).toList();
        player.tell(
                new BookContents(
                        book.guid(),
                        pages.size(),
                        pages.size(),
                        MAX_CHARACTERS_PER_PAGE,
                        pages,
                        "",
                        NO_AUTHOR,
                        ""));
    }

    @Override
    public boolean handle(Player player, GameAction action) {
        switch (action) {
            case QueryBook(var guid) -> book(player, guid).ifPresent(book -> open(player, book));
            case QueryPage(var guid, int index) ->
                    book(player, guid)
                            .map(book -> book.template().details().pages())
                            .filter(pages -> index >= 0 && index < pages.size())
                            .ifPresent(pages ->
                                    player.tell(new BookPage(guid, index, page(pages.get(index)))));
            case AddPage(var guid) -> player.tell(new PageAdded(guid, 0, false));
            case DeletePage(var guid, int index) ->
                    player.tell(new PageDeleted(guid, index, false));
            case ModifyPage request ->
                    player.tell(new PageModified(request.book(), request.index(), false));
            default -> {
                return false;
            }
        }
        return true;
    }

    private Optional<Thing> book(Player player, ObjectGuid guid) {
        return Optional.ofNullable(scene.accessible(player, guid))
                .filter(thing -> thing.kind() == Kind.BOOK);
    }

    private static Page page(@Nullable String text) {
        return new Page(NO_AUTHOR, "", "", Page.VERSION, text != null, false, text);
    }
}
