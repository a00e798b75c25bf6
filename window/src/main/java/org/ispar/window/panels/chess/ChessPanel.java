package org.ispar.window.panels.chess;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.text;
import static org.ispar.window.panels.view.Views.toggle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ItemType;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Icon;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.ChessGame;
import org.jspecify.annotations.Nullable;

/**
 * The board from the player's side: click a piece, and then its square. A selected game board
 * offers to join.
 */
public final class ChessPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec("chess", "Chess", PanelSpec.Kind.POPUP, 0, PanelPosition.top(-230, 112));
    private static final int SIZE = 8;
    private static final float BOARD_WIDTH = 288;
    private static final float MOVES_WIDTH = 140;

    private final PanelActions actions;
    private volatile boolean showsGame;
    private boolean showsOffer;
    private ObjectGuid selected = ObjectGuid.NONE;
    private @Nullable String held;

    public ChessPanel(PanelActions actions) {
        this.actions = actions;
    }

    /** The game has changed. Any thread may call it. */
    public void open() {
        showsGame = true;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public void closed() {
        showsGame = false;
        showsOffer = false;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var board =
                world.selection()
                        .filter(Filters.type(ItemType.GAMEBOARD))
                        .filter(one -> world.position(one.guid()).isPresent())
                        .orElse(null);
        var now = board == null ? ObjectGuid.NONE : board.guid();
        if (!now.equals(selected)) {
            selected = now;
            showsOffer = board != null;
        }
        var game = world.player().chess().orElse(null);
        if (game != null && (showsGame || (showsOffer && !game.isOver()))) {
            return table(world, game);
        }
        return showsOffer && board != null ? joiner(board, "Join a game").wide(200) : null;
    }

    private View.Button joiner(ClientObject board, String label) {
        return button(
                        label,
                        () ->
                                actions.act(
                                        "Joining a game of chess", bot -> bot.chess().join(board)))
                .chosen(true);
    }

    private View table(WorldSnapshot world, ChessGame game) {
        if (!game.isMyTurn()) {
            held = null;
        }
        var moves = game.moves();
        var rows =
                IntStream.range(0, (moves.size() + 1) / 2)
                        .mapToObj(turn ->
                                row(
                                                faint(turn + 1 + ".").wide(22),
                                                text(moves.get(2 * turn)).grow(),
                                                text(2 * turn + 1 < moves.size()
                                                                ? moves.get(2 * turn + 1)
                                                                : "")
                                                        .grow())
                                        .gap(2))
                        .toList();
        var score =
                column(new View.Scroll(column(rows).gap(1), BOARD_WIDTH - 8, true))
                        .on(View.Surface.WELL);
        return column(
                row(squares(game), score.wide(MOVES_WIDTH)),
                row(
                        text(state(game))
                                .in(game.isMyTurn() ? ThemeColour.ACCENT : ThemeColour.TEXT)
                                .grow(),
                        game.isOver()
                                ? world.object(game.board())
                                        .map(board -> joiner(board, "Play again").small())
                                        .orElse(null)
                                : endings(game)));
    }

    private View squares(ChessGame game) {
        var targets = held == null ? List.<String>of() : game.targetsFrom(held);
        var cells = new ArrayList<View>();
        for (int cell = 0; cell < SIZE * SIZE; cell++) {
            int place = game.side() == ChessGame.Side.WHITE ? cell : SIZE * SIZE - 1 - cell;
            int file = place % SIZE;
            int rank = SIZE - place / SIZE;
            var square = Character.toString('a' + file) + rank;
            boolean isTarget = targets.contains(square);
            var painting =
                    new SquarePainting(
                            game.pieceAt(square).orElse(SquarePainting.EMPTY),
                            (file + rank) % 2 == 1,
                            isTarget);
            cells.add(
                    slot(new SlotContent(
                                    new Icon.Painted(painting),
                                    square,
                                    "",
                                    square.equals(held),
                                    false))
                            .with(MouseActions.NONE.onClick(() -> touch(game, square, isTarget))));
        }
        return grid(SIZE, cells).gap(0);
    }

    private void touch(ChessGame game, String square, boolean isTarget) {
        var from = held;
        held = null;
        if (from != null && isTarget) {
            actions.ask(bot -> bot.chess().move(from + square));
        } else if (game.isMyTurn() && !square.equals(from) && !game.targetsFrom(square).isEmpty()) {
            held = square;
        }
    }

    private View endings(ChessGame game) {
        Runnable resign = () -> actions.ask(bot -> bot.chess().resign());
        if (game.stage() == ChessGame.Stage.WAITING) {
            return button("Leave", resign).small();
        }
        return row(
                        toggle(
                                game.isStalemateOfferedByOpponent()
                                        ? "Accept a draw"
                                        : "Offer a draw",
                                game.isStalemateOffered(),
                                on ->
                                        actions.ask(bot ->
                                                on
                                                        ? bot.chess().offerStalemate()
                                                        : bot.chess().withdrawStalemate())),
                        button(
                                        "Resign",
                                        () ->
                                                actions.cautions()
                                                        .ask(
                                                                "Give the game up?",
                                                                "Give up",
                                                                resign))
                                .small())
                .gap(2);
    }

    private static String state(ChessGame game) {
        return switch (game.stage()) {
            case WAITING -> "Waiting for an opponent.";
            case PLAYING -> turn(game);
            case WON -> "You have won.";
            case LOST -> "You have lost.";
            case DRAWN -> "The game is drawn.";
            case CALLED_OFF -> "The game is called off.";
        };
    }

    private static String turn(ChessGame game) {
        boolean isMine = game.toMove() == game.side();
        // The server ends no game by itself.
        if (game.legalMoves().isEmpty()) {
            if (!game.isCheck()) {
                return "Stalemate: both may offer a draw.";
            }
            return isMine ? "You are checkmated." : "Checkmate: your opponent has to resign.";
        }
        if (!isMine) {
            return "Your opponent's move.";
        }
        if (!game.isMyTurn()) {
            return "Your piece is on its way.";
        }
        return game.isCheck() ? "Your move. You are in check." : "Your move.";
    }
}
