package org.ispar.client.allegiance;

import java.util.Optional;
import org.ispar.client.abilities.AllegianceManagement;
import org.ispar.client.body.Body;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.session.Session;

/** Running an allegiance: its name, officers, bans and locks. */
public record AllegianceManagementActions(Session session, Body body, Optional<GameFiles> files)
        implements AllegianceManagement {}
