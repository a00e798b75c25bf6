package org.ispar.client.house;

import java.util.Optional;
import org.ispar.client.abilities.Houses;
import org.ispar.client.body.Body;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.session.Session;

/** Buying, keeping and sharing a house. */
public record HouseActions(Session session, Body body, Optional<GameFiles> files)
        implements Houses {}
