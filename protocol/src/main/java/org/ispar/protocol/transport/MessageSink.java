package org.ispar.protocol.transport;

/** Where whole messages go. */
@FunctionalInterface
public interface MessageSink {
    /** Takes one message, from its opcode on. The bytes are only lent for the call. */
    void onMessage(byte[] bytes, int offset, int length, int queue);
}
