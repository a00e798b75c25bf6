package org.ispar.protocol.message;

import java.util.Locale;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.TextCoding;

/**
 * What some bytes turned out to be.
 *
 * @param <M> the family that the sender's messages belong to
 */
public sealed interface Decoded<M extends Message> {
    MessageType type();

    /**
     * A message that fits its layout.
     *
     * @param unreadBytes how many bytes came after its last field
     * @param text how its strings were coded, which writing it back needs to know
     * @param type as it came, which differs from the message's if its envelope was missing or
     *     needless
     */
    record Known<M extends Message>(M message, int unreadBytes, TextCoding text, MessageType type)
            implements Decoded<M> {}

    /** A message whose opcode, event or action has no record. */
    record Unknown<M extends Message>(MessageType type, Bytes bytes) implements Decoded<M> {
        public String problem() {
            var envelope = type.sender() == Sender.SERVER ? "game event " : "game action ";
            return type.hasInnerType()
                    ? "unknown " + envelope + MessageType.hex(type.innerType())
                    : "unknown opcode from the " + type.sender().name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * Bytes that don't fit the layout of their opcode.
     *
     * @param problem names the field, the offset and the cause
     */
    record Malformed<M extends Message>(MessageType type, Bytes bytes, String problem)
            implements Decoded<M> {}
}
