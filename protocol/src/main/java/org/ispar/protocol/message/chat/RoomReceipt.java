package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Wire;

/** The answer to a request with the same context; a result of 0 is success. */
@Wire
public record RoomReceipt(int context, int response, int method, int result) {
    static final int BYTES = 16;
}
