package org.ispar.protocol.transport;

/** Where an {@link ObservedStream}'s messages go. */
@FunctionalInterface
public interface ObservedSink {
    /**
     * Takes one message, from its opcode on. The bytes are only lent for the call.
     *
     * @param frame the number given with the packet that made the message whole
     * @param arrivedNanos that packet's time, which is past if the message had to wait its turn
     */
    void onMessage(byte[] bytes, int offset, int length, int queue, long frame, long arrivedNanos);
}
