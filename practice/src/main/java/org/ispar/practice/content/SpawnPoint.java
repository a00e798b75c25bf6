package org.ispar.practice.content;

import org.ispar.core.mapping.ContentId;
import org.ispar.core.space.Position;

/**
 * One placement: an object that stands in the world from the start.
 *
 * @param roam how many metres a creature may stray from here
 */
public record SpawnPoint(ContentId template, Position position, float roam) {}
