package org.ispar.commands.builtin;

import java.util.ArrayList;
import java.util.List;
import org.ispar.client.Book;
import org.ispar.client.Bot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.StrictLookup;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.world.objects.ClientObject;
import tools.jackson.core.JsonGenerator;

/** Reading and writing. A person counts pages from 1. */
final class BookCommands {
    static final Topic TOPIC =
            new Topic(
                    "Books",
                    new Command("read X", "Read a book, letter or sign.", BookCommands::read),
                    new Command(
                            "add-page X TEXT",
                            "Write a new last page. Quote a name of several words.",
                            BookCommands::addPage),
                    new Command(
                            "write-page X PAGE TEXT",
                            "Replace a page's text.",
                            BookCommands::writePage),
                    new Command("delete-page X PAGE", "Tear a page out.", BookCommands::deletePage),
                    new Command(
                            "inscribe X [TEXT]",
                            "Write on a thing; with no text, rub it out.",
                            BookCommands::inscribe));

    private BookCommands() {}

    private static Reply read(Bot bot, Words words) {
        var book = bot.read(book(bot, words)).await();
        return new Reply(() -> text(book), json -> write(json, book));
    }

    private static Reply addPage(Bot bot, Words words) {
        var halves = words.first();
        var book = bot.addPage(book(bot, halves.before()), halves.after().text()).await();
        return Reply.saying(
                "You write page " + book.pages().size() + ".", json -> write(json, book));
    }

    private static Reply writePage(Bot bot, Words words) {
        var halves = words.first();
        var rest = halves.after().first();
        int page = page(rest.before());
        var book =
                bot.writePage(bookToChange(bot, halves.before()), page - 1, rest.after().text())
                        .await();
        return Reply.saying("You write page " + page + ".", json -> write(json, book));
    }

    private static Reply deletePage(Bot bot, Words words) {
        var halves = words.last();
        int page = page(halves.after());
        var book = bot.deletePage(bookToChange(bot, halves.before()), page - 1).await();
        return Reply.saying("You tear out page " + page + ".", json -> write(json, book));
    }

    private static Reply inscribe(Bot bot, Words words) {
        var halves = words.first();
        var item = StrictLookup.possession(bot.world(), halves.before());
        var text = halves.after().isEmpty() ? "" : halves.after().text();
        bot.inscribe(item, text).await();
        return Arguments.thing(
                bot,
                (text.isEmpty() ? "You rub out the inscription of " : "You inscribe ")
                        + item.displayName()
                        + ".",
                item);
    }

    private static int page(Words words) {
        return words.wholeNumber("The page", 1, Short.MAX_VALUE);
    }

    private static ClientObject book(Bot bot, Words words) {
        return Things.preferring(BookCommands::isBook, bot.world(), words);
    }

    private static ClientObject bookToChange(Bot bot, Words words) {
        return StrictLookup.among(BookCommands::isBook, "a book", bot.world(), words);
    }

    private static boolean isBook(ClientObject thing) {
        return thing.flags().has(ObjectFlags.BOOK);
    }

    private static List<Line> text(Book book) {
        var lines = new ArrayList<Line>();
        int number = 0;
        for (var page : book.pages()) {
            number++;
            lines.add(
                    new Line(
                            Tone.HEADING,
                            "Page "
                                    + number
                                    + page.author().map(name -> ", by " + name).orElse("")));
            // Indented, so that a player's writing can't pass for the console's.
            page.text().lines().forEach(line -> lines.add(Line.plain("  " + line)));
        }
        return lines.isEmpty() ? List.of(Line.plain("It has no pages.")) : lines;
    }

    private static void write(JsonGenerator json, Book book) {
        json.writeStartObject()
                .writeNumberProperty("maxPages", book.maxPages())
                .writeArrayPropertyStart("pages");
        for (var page : book.pages()) {
            json.writeStartObject();
            page.author().ifPresent(author -> json.writeStringProperty("author", author));
            json.writeStringProperty("text", page.text()).writeEndObject();
        }
        json.writeEndArray().writeEndObject();
    }
}
