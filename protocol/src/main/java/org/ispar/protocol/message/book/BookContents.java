package org.ispar.protocol.message.book;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** An opened book. Its limit of pages comes twice. */
@Opcode(value = 0x00B4, ace = "BookDataResponse")
public record BookContents(
        ObjectGuid book,
        int maxPages,
        int pageLimit,
        int maxCharactersPerPage,
        List<Page> pages,
        String inscription,
        ObjectGuid scribe,
        String scribeName)
        implements GameEvent {}
