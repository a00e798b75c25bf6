package org.ispar.protocol.message.trade;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.jspecify.annotations.Nullable;

/**
 * Accepts the trade as the client sees it. The retail client lists both offers; ACE doesn't read
 * them.
 */
@Opcode(value = 0x01FA, ace = "AcceptTrade")
public record AcceptTrade(
        ObjectGuid partner,
        double stamp,
        int status,
        ObjectGuid initiator,
        boolean accepted,
        boolean partnerAccepted,
        @IfMore @Nullable List<ContentEntry> offered,
        @IfMore @Nullable List<ContentEntry> partnerOffered)
        implements GameAction {}
