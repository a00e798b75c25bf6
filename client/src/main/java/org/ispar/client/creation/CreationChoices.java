package org.ispar.client.creation;

import java.util.Optional;
import org.ispar.client.abilities.CharacterCreation;
import org.ispar.client.body.Body;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.session.Session;

/** What the game offers a new character. */
public record CreationChoices(Session session, Body body, Optional<GameFiles> files)
        implements CharacterCreation {}
