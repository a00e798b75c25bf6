package org.ispar.practice.items;

import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;
import org.ispar.practice.content.Kind;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.practice.truth.WrittenText.Text;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.book.AddPage;
import org.ispar.protocol.message.book.BookContents;
import org.ispar.protocol.message.book.BookPage;
import org.ispar.protocol.message.book.DeletePage;
import org.ispar.protocol.message.book.Inscribe;
import org.ispar.protocol.message.book.ModifyPage;
import org.ispar.protocol.message.book.Page;
import org.ispar.protocol.message.book.PageAdded;
import org.ispar.protocol.message.book.PageDeleted;
import org.ispar.protocol.message.book.PageModified;
import org.ispar.protocol.message.book.QueryBook;
import org.ispar.protocol.message.book.QueryPage;

/** Reading, writing and inscribing. Only its author may change a page or an inscription. */
public final class BookRules implements GameRule {
    /** This is sent with a book, so a client knows it before it writes. */
    private static final int MAX_PAGE_LENGTH = 2_000;

    /** No message carries this limit, so it is the most that Ispar's client sends. */
    private static final int MAX_INSCRIPTION_LENGTH = 4_096;

    /** How many pages a book has room for after its printed ones. */
    private static final int BLANK_PAGES = 3;

    private static final ObjectGuid NO_AUTHOR = new ObjectGuid(-1);

    private final GameWorld world;

    public BookRules(GameWorld world) {
        this.world = world;
    }

    /** Lists the pages. Each one's text must then be asked for. */
    static void open(ServerPlayer player, Thing book) {
        var pages = book.writing().pages().stream().map(text -> page(text, false)).toList();
        player.tell(
                new BookContents(
                        book.guid(),
                        maxPages(book),
                        maxPages(book),
                        MAX_PAGE_LENGTH,
                        pages,
                        "",
                        NO_AUTHOR,
                        ""));
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case QueryBook(var guid) -> book(player, guid).ifPresent(book -> open(player, book));
            case QueryPage(var guid, int index) ->
                    book(player, guid)
                            .flatMap(book -> textOf(book, index))
                            .ifPresent(text ->
                                    player.tell(new BookPage(guid, index, page(text, true))));
            case AddPage(var guid) -> book(player, guid).ifPresent(book -> add(player, book));
            case DeletePage(var guid, int index) ->
                    book(player, guid).ifPresent(book -> delete(player, book, index));
            case ModifyPage(var guid, int index, var words) ->
                    book(player, guid).ifPresent(book -> write(player, book, index, words));
            case Inscribe(var guid, var words) ->
                    Optional.ofNullable(world.registry().find(guid))
                            .filter(item -> item.root().equals(player))
                            .ifPresent(item -> inscribe(player, item, words));
            default -> {
                return false;
            }
        }
        return true;
    }

    /** As on ACE, a full book gives no answer. */
    private static void add(ServerPlayer player, Thing book) {
        var pages = book.writing().pages();
        if (pages.size() < maxPages(book)) {
            pages.add(new Text(player, ""));
            player.tell(new PageAdded(book.guid(), pages.size() - 1, true));
        }
    }

    private static void delete(ServerPlayer player, Thing book, int index) {
        boolean isOwn = isAuthor(player, book, index);
        if (isOwn) {
            book.writing().pages().remove(index);
        }
        player.tell(new PageDeleted(book.guid(), index, isOwn));
    }

    /** As on ACE, the answer tells of success even if nothing was written. */
    private static void write(ServerPlayer player, Thing book, int index, String words) {
        if (isAuthor(player, book, index) && words.length() <= MAX_PAGE_LENGTH) {
            book.writing().pages().set(index, new Text(player, words));
        }
        player.tell(new PageModified(book.guid(), index, true));
    }

    private static void inscribe(ServerPlayer player, Thing item, String words) {
        var present = item.writing().inscription();
        if (!item.kind().isInscribable()) {
            player.hear("That can't be inscribed.", ChatType.SYSTEM);
        } else if ((present == null || player.equals(present.author()))
                && words.length() <= MAX_INSCRIPTION_LENGTH) {
            item.writing().setInscription(words.isEmpty() ? null : new Text(player, words));
        }
    }

    private Optional<Thing> book(ServerPlayer player, ObjectGuid guid) {
        return Optional.ofNullable(world.accessible(player, guid))
                .filter(thing -> thing.kind() == Kind.BOOK);
    }

    private static boolean isAuthor(ServerPlayer player, Thing book, int index) {
        return textOf(book, index).filter(text -> player.equals(text.author())).isPresent();
    }

    private static Optional<Text> textOf(Thing book, int index) {
        var pages = book.writing().pages();
        return index >= 0 && index < pages.size()
                ? Optional.of(pages.get(index))
                : Optional.empty();
    }

    private static int maxPages(Thing book) {
        return book.template().details().pages().size() + BLANK_PAGES;
    }

    private static Page page(Text text, boolean withWords) {
        var author = text.author();
        return new Page(
                author == null ? NO_AUTHOR : author.guid(),
                author == null ? "" : author.name(),
                "",
                Page.VERSION,
                withWords,
                false,
                withWords ? text.words() : null);
    }
}
