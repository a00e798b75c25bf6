package org.ispar.commands.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ispar.world.player.ChessGame;
import org.ispar.world.player.ChessGame.Side;

/** A game of chess as text. */
public final class ChessText {
    private ChessText() {}

    /** The board from the player's side, the moves so far, and how the game stands. */
    public static List<Line> board(ChessGame game) {
        boolean isWhite = game.side() == Side.WHITE;
        var files = List.of((isWhite ? "abcdefgh" : "hgfedcba").split(""));
        var lines = new ArrayList<Line>();
        for (char rank : (isWhite ? "87654321" : "12345678").toCharArray()) {
            lines.add(
                    Line.plain(
                            files.stream()
                                    .map(file -> game.pieceAt(file + rank).orElse('.').toString())
                                    .collect(Collectors.joining(" ", rank + "  ", ""))));
        }
        lines.add(new Line(Tone.FAINT, "   " + String.join(" ", files)));
        if (!game.moves().isEmpty()) {
            lines.add(new Line(Tone.FAINT, numbered(game.moves())));
        }
        lines.add(
                Line.plain(
                        "You play "
                                + (isWhite ? "white, in capitals. " : "black, in lower case. ")
                                + status(game)));
        return lines;
    }

    public static String status(ChessGame game) {
        return switch (game.stage()) {
            case WAITING -> "The game has yet to start.";
            case PLAYING ->
                    turn(game)
                            + (game.isStalemateOffered() ? " You offer a stalemate." : "")
                            + (game.isStalemateOfferedByOpponent()
                                    ? " Your opponent offers a stalemate."
                                    : "");
            case WON -> "You have won the game.";
            case LOST -> "You have lost the game.";
            case DRAWN -> "The game is drawn.";
            case CALLED_OFF -> "The game is called off.";
        };
    }

    private static String turn(ChessGame game) {
        boolean isMine = game.toMove() == game.side();
        if (game.legalMoves().isEmpty()) {
            return !game.isCheck()
                    ? "It is stalemate. To end the game: chess stalemate"
                    : isMine
                            ? "You are checkmated. To end the game: chess resign"
                            : "Your opponent is checkmated.";
        }
        return isMine
                ? "It is your move" + (game.isCheck() ? ", and you are in check." : ".")
                : "It is your opponent's move.";
    }

    private static String numbered(List<String> moves) {
        return IntStream.range(0, moves.size())
                .mapToObj(ply -> (ply % 2 == 0 ? (ply / 2 + 1) + ". " : "") + moves.get(ply))
                .collect(Collectors.joining(" "));
    }
}
