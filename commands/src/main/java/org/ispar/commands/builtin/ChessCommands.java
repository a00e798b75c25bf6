package org.ispar.commands.builtin;

import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.commands.json.ChessJson;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.ChessText;
import org.ispar.core.terms.ItemType;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.ChessGame;

/** Chess. A change to the game is told as news, so only the board itself is a reply in text. */
final class ChessCommands {
    static final Topic TOPIC =
            new Topic(
                    "Chess",
                    new Command("chess", "The board of your game.", ChessCommands::show),
                    Command.part(
                                    "chess join [BOARD]",
                                    "Take a side at a board, or at the nearest.",
                                    ChessCommands::join)
                            .offering(
                                    "BOARD",
                                    bot ->
                                            bot
                                                    .world()
                                                    .objects(Filters.type(ItemType.GAMEBOARD))
                                                    .stream()
                                                    .map(ClientObject::name)),
                    Command.part(
                                    "chess move MOVE",
                                    "Move, as in e4, Nf3, O-O or g1 f3.",
                                    (bot, words) -> changed(bot.chess().move(words.name())))
                            .offering(
                                    "MOVE",
                                    bot ->
                                            bot
                                                    .world()
                                                    .player()
                                                    .chess()
                                                    .filter(ChessGame::isMyTurn)
                                                    .stream()
                                                    .flatMap(game -> game.legalMoves().stream())),
                    Command.part(
                            "chess stalemate [off]",
                            "Offer or accept a draw, or take your offer back.",
                            ChessCommands::stalemate),
                    Command.part(
                            "chess resign",
                            "Give the game up.",
                            (bot, words) -> {
                                words.requireNone();
                                return changed(bot.chess().resign());
                            }));

    private ChessCommands() {}

    private static Reply show(Bot bot, Words words) {
        if (!words.isEmpty()) {
            throw new CommandException(
                    "There is no such chess command. Type help chess for the list.");
        }
        var game =
                Things.requirePlayer(bot.world())
                        .player()
                        .chess()
                        .orElseThrow(() ->
                                new CommandException("You have joined no game. Try: chess join"));
        return new Reply(() -> ChessText.board(game), json -> ChessJson.write(json, game));
    }

    private static Reply join(Bot bot, Words words) {
        var world = Things.requirePlayer(bot.world());
        var isBoard = Filters.type(ItemType.GAMEBOARD);
        var board =
                words.isEmpty()
                        ? world.nearest(isBoard)
                                .orElseThrow(
                                        () -> new CommandException("There is no chess board here."))
                        : Things.preferring(isBoard, world, words);
        return changed(bot.chess().join(board));
    }

    private static Reply stalemate(Bot bot, Words words) {
        if (!words.isEmpty() && !words.name().equalsIgnoreCase("off")) {
            throw words.misused();
        }
        return changed(
                words.isEmpty() ? bot.chess().offerStalemate() : bot.chess().withdrawStalemate());
    }

    private static Reply changed(Action<ChessGame> action) {
        var game = action.await();
        return Reply.silent(json -> ChessJson.write(json, game));
    }
}
