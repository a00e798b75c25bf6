package org.ispar.world.entities;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ParentLocation;

/**
 * How an entity is held, as a sword is in a hand.
 *
 * @param parent the holder, which the server may not have described yet
 * @param location where on the holder it is
 */
public record Attachment(ObjectGuid parent, ParentLocation location) {}
