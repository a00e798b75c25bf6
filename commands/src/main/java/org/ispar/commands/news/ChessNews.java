package org.ispar.commands.news;

import java.util.List;
import org.ispar.commands.json.ChessJson;
import org.ispar.commands.text.ChessText;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.Tone;
import org.ispar.world.events.ChessChanged;
import org.ispar.world.player.ChessGame;

/** The news of chess. */
final class ChessNews {
    static final List<Wording<?>> WORDINGS =
            List.of(new Wording<>("chess", ChessChanged.class, ChessNews::changed));

    private ChessNews() {}

    private static NewsBody changed(ChessChanged event) {
        var game = event.after();
        var what =
                event.before()
                        .map(before -> change(before, game))
                        .orElse("You play " + Names.key(game.side()) + ". ");
        return NewsBody.sentence(Tone.TELL, what + ChessText.status(game))
                .with(json -> ChessJson.write(json.writeName("game"), game));
    }

    private static String change(ChessGame before, ChessGame after) {
        if (before.stage() != after.stage()) {
            return after.isOver() ? "" : "The game of chess begins. ";
        }
        if (after.moves().size() > before.moves().size()) {
            return (before.toMove() == after.side() ? "You play " : "Your opponent plays ")
                    + after.moves().getLast()
                    + ". ";
        }
        boolean isWithdrawn =
                (before.isStalemateOffered() && !after.isStalemateOffered())
                        || (before.isStalemateOfferedByOpponent()
                                && !after.isStalemateOfferedByOpponent());
        return isWithdrawn ? "The offer of a stalemate is taken back. " : "";
    }
}
