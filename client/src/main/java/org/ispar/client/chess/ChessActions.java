package org.ispar.client.chess;

import java.util.Optional;
import org.ispar.client.abilities.Chess;
import org.ispar.client.body.Body;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.session.Session;

/** Playing chess. */
public record ChessActions(Session session, Body body, Optional<GameFiles> files)
        implements Chess {}
