package org.ispar.client.components;

import java.util.Optional;
import org.ispar.client.abilities.Components;
import org.ispar.client.body.Body;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.session.Session;

/** What spells burn, and keeping enough of it. */
public record ComponentActions(Session session, Body body, Optional<GameFiles> files)
        implements Components {}
