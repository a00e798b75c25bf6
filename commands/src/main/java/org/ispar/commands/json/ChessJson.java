package org.ispar.commands.json;

import org.ispar.commands.text.Names;
import org.ispar.world.player.ChessGame;
import tools.jackson.core.JsonGenerator;

/** A game of chess as JSON. */
public final class ChessJson {
    private ChessJson() {}

    public static void write(JsonGenerator json, ChessGame game) {
        json.writeStartObject()
                .writeStringProperty("board", game.board().toString())
                .writeStringProperty("side", Names.key(game.side()))
                .writeStringProperty("stage", Names.key(game.stage()))
                .writeBooleanProperty("myTurn", game.isMyTurn())
                .writeBooleanProperty("check", game.isCheck())
                .writeBooleanProperty("stalemateOffered", game.isStalemateOffered())
                .writeBooleanProperty(
                        "stalemateOfferedByOpponent", game.isStalemateOfferedByOpponent())
                .writeStringProperty("fen", game.fen())
                .writeArrayPropertyStart("moves");
        game.moves().forEach(json::writeString);
        json.writeEndArray().writeEndObject();
    }
}
