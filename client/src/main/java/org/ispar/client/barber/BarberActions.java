package org.ispar.client.barber;

import java.util.Optional;
import org.ispar.client.abilities.Barber;
import org.ispar.client.body.Body;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.session.Session;

/** Changing the character's looks. */
public record BarberActions(Session session, Body body, Optional<GameFiles> files)
        implements Barber {}
