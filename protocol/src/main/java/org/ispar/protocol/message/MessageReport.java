package org.ispar.protocol.message;

import java.util.HexFormat;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.FieldSink;

/** What {@code ispar decode} and {@code replay --messages} tell about one message. */
public final class MessageReport {
    private MessageReport() {}

    /**
     * Adds to the open group: {@code opcode}, the {@code event} or {@code action} in an envelope,
     * and {@code name}; then {@code fields}, {@code unreadBytes} and {@code reencoded}, or else
     * {@code error} and {@code bytes}.
     */
    public static void write(FieldSink sink, Decoded<?> decoded) {
        writeType(sink, decoded.type());
        switch (decoded) {
            case Decoded.Known<?> known -> {
                Messages.describe(sink.name("fields"), known.message());
                sink.name("unreadBytes").integer(known.unreadBytes());
                sink.name("reencoded")
                        .text(
                                HexFormat.of()
                                        .formatHex(Messages.encode(known.message(), known.text())));
            }
            case Decoded.Unknown<?> unknown ->
                    writeFailure(sink, unknown.problem(), unknown.bytes());
            case Decoded.Malformed<?> malformed ->
                    writeFailure(sink, malformed.problem(), malformed.bytes());
        }
    }

    private static void writeType(FieldSink sink, MessageType type) {
        if (type.opcode() != MessageType.NONE) {
            sink.name("opcode").text(MessageType.hex(type.opcode()));
        }
        if (type.hasInnerType()) {
            sink.name(type.sender() == Sender.SERVER ? "event" : "action")
                    .text(MessageType.hex(type.innerType()));
        }
        type.name().ifPresent(name -> sink.name("name").text(name));
    }

    private static void writeFailure(FieldSink sink, String problem, Bytes bytes) {
        sink.name("error").text(problem);
        sink.name("bytes").identity(bytes);
    }
}
