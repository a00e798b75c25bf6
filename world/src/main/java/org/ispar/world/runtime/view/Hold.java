package org.ispar.world.runtime.view;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ParentLocation;
import org.ispar.world.entities.Attachment;

/** See {@link Attachment}. */
public record Hold(ObjectGuid parent, ParentLocation location) implements Attachment {}
