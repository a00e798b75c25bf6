package org.ispar.protocol.message.object;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ParentLocation;
import org.ispar.core.wire.layout.Wire;

/** The other end of an attachment, and where on the parent the child is held. */
@Wire
public record AttachmentData(ObjectGuid guid, ParentLocation location) {}
