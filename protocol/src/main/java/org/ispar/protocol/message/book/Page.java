package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/** One page. A book's list may leave the text to be asked for. */
@Wire
public record Page(
        ObjectGuid author,
        String authorName,
        String authorAccount,
        @U32 int version,
        boolean hasText,
        boolean ignoreAuthor,
        @If("hasText") @Nullable String text) {
    /** The version of this layout. */
    public static final int VERSION = 0xFFFF0002;
}
