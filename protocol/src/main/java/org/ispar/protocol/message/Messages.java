package org.ispar.protocol.message;

import java.util.function.Function;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.FieldSink;
import org.ispar.core.wire.TextCoding;
import org.ispar.core.wire.WireException;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.jspecify.annotations.Nullable;

/** Turns bytes into messages and back. Decoding never throws, whatever the bytes are. */
public final class Messages {
    private Messages() {}

    public static Decoded<ServerMessage> decodeFromServer(byte[] bytes) {
        return decodeFromServer(bytes, 0, bytes.length);
    }

    public static Decoded<ServerMessage> decodeFromServer(byte[] bytes, int offset, int length) {
        return decode(
                Sender.SERVER,
                Messages::readFromServer,
                bytes,
                offset,
                length,
                TextCoding.WINDOWS_1252);
    }

    public static Decoded<ClientMessage> decodeFromClient(byte[] bytes) {
        return decodeFromClient(bytes, 0, bytes.length);
    }

    /**
     * Decodes what any client may have sent. Text is taken as retail's, unless that doesn't fit the
     * bytes exactly and ACE's UTF-8 does.
     */
    public static Decoded<ClientMessage> decodeFromClient(byte[] bytes, int offset, int length) {
        var retail = decodeFromClient(bytes, offset, length, TextCoding.WINDOWS_1252);
        if (fitsExactly(retail) || retail instanceof Decoded.Unknown) {
            return retail;
        }
        var utf8 = decodeFromClient(bytes, offset, length, TextCoding.ACE_UTF8);
        return fitsExactly(utf8) ? utf8 : retail;
    }

    /** Decodes with one coding of text, as a server does. */
    public static Decoded<ClientMessage> decodeFromClient(
            byte[] bytes, int offset, int length, TextCoding text) {
        return decode(Sender.CLIENT, Messages::readFromClient, bytes, offset, length, text);
    }

    public static Decoded<? extends Message> decode(
            Sender sender, byte[] bytes, int offset, int length) {
        return sender == Sender.SERVER
                ? decodeFromServer(bytes, offset, length)
                : decodeFromClient(bytes, offset, length);
    }

    /** Encodes with text in Windows-1252, as servers and the retail client do. */
    public static byte[] encode(Message message) {
        return encode(message, TextCoding.WINDOWS_1252);
    }

    /**
     * Encodes the opcode and the body.
     *
     * @throws IllegalArgumentException if a value doesn't fit its field, or disagrees with the
     *     flags that announce it
     */
    public static byte[] encode(Message message, TextCoding text) {
        var out = new WireWriter(text).i32(MessageType.of(message).opcode());
        switch (message) {
            case EventMessage envelope -> envelope.write(out);
            case ActionMessage envelope -> envelope.write(out);
            case ServerMessage plain -> ServerMessageCatalogue.write(out, plain);
            case ClientMessage plain -> ClientMessageCatalogue.write(out, plain);
        }
        return out.toArray();
    }

    /**
     * Lists every value of a message as one group. An envelope's own values come first, beside
     * those of its content.
     */
    public static void describe(FieldSink sink, Message message) {
        sink.beginGroup();
        switch (message) {
            case EventMessage envelope -> envelope.describeFields(sink);
            case ActionMessage envelope -> envelope.describeFields(sink);
            case ServerMessage plain -> ServerMessageCatalogue.describeFields(sink, plain);
            case ClientMessage plain -> ClientMessageCatalogue.describeFields(sink, plain);
        }
        sink.endGroup();
    }

    private static <M extends Message> Decoded<M> decode(
            Sender sender,
            Function<WireReader, @Nullable M> reader,
            byte[] bytes,
            int offset,
            int length,
            TextCoding text) {
        var in = new WireReader(bytes, offset, length, text);
        try {
            var message = reader.apply(in);
            return message != null
                    ? new Decoded.Known<>(
                            message,
                            in.remaining(),
                            text,
                            MessageType.of(sender, bytes, offset, length))
                    : new Decoded.Unknown<>(
                            MessageType.of(sender, bytes, offset, length),
                            Bytes.copyOf(bytes, offset, length));
        } catch (WireException e) {
            var type = MessageType.of(sender, bytes, offset, length);
            return new Decoded.Malformed<>(
                    type, Bytes.copyOf(bytes, offset, length), located(e, type).getMessage());
        }
    }

    /** The words before the body belong to no record, so no codec has named them. */
    private static WireException located(WireException failure, MessageType type) {
        if (type.opcode() == MessageType.NONE) {
            return failure.within("opcode");
        }
        int envelope = type.sender() == Sender.SERVER ? EventMessage.OPCODE : ActionMessage.OPCODE;
        return type.opcode() == envelope && !type.hasInnerType()
                ? failure.within("envelope")
                : failure;
    }

    /**
     * The retail client acts on a type whether or not it is in an envelope, and GDLE relies on
     * that. Each message is given the form that ACE sends it in.
     */
    private static @Nullable ServerMessage readFromServer(WireReader in) {
        int opcode = in.i32();
        if (opcode == EventMessage.OPCODE) {
            return EventMessage.read(in);
        }
        var message = ServerMessageCatalogue.read(opcode, in);
        var event = message == null ? GameEventCatalogue.read(opcode, in) : null;
        return event == null ? message : new EventMessage(ObjectGuid.NONE, 0, event);
    }

    private static @Nullable ClientMessage readFromClient(WireReader in) {
        int opcode = in.i32();
        return opcode == ActionMessage.OPCODE
                ? ActionMessage.read(in)
                : ClientMessageCatalogue.read(opcode, in);
    }

    private static boolean fitsExactly(Decoded<?> decoded) {
        return decoded instanceof Decoded.Known<?> known && known.unreadBytes() == 0;
    }
}
