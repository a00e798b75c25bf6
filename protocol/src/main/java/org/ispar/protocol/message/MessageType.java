package org.ispar.protocol.message;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.core.wire.LittleEndian;
import org.jspecify.annotations.Nullable;

/**
 * Which message some bytes hold, as far as their first words tell, whether or not it is known.
 *
 * @param opcode {@link #NONE} if there are under four bytes
 * @param innerType the type of the event or action in an envelope, else {@link #NONE}
 */
public record MessageType(Sender sender, int opcode, int innerType) {
    /** Stands for a word that isn't there. */
    public static final int NONE = -1;

    /** Looks at raw bytes without decoding them. */
    public static MessageType of(Sender sender, byte[] bytes, int offset, int length) {
        int opcode = word(bytes, offset, length, 0);
        int typeOffset =
                sender == Sender.SERVER ? EventMessage.TYPE_OFFSET : ActionMessage.TYPE_OFFSET;
        return new MessageType(
                sender,
                opcode,
                opcode == envelopeOf(sender) ? word(bytes, offset, length, typeOffset) : NONE);
    }

    public static MessageType of(Message message) {
        return switch (message) {
            case EventMessage envelope ->
                    new MessageType(
                            Sender.SERVER,
                            EventMessage.OPCODE,
                            GameEventCatalogue.opcodeOf(envelope.event()));
            case ActionMessage envelope ->
                    new MessageType(
                            Sender.CLIENT,
                            ActionMessage.OPCODE,
                            GameActionCatalogue.opcodeOf(envelope.action()));
            case ServerMessage plain ->
                    new MessageType(Sender.SERVER, ServerMessageCatalogue.opcodeOf(plain), NONE);
            case ClientMessage plain ->
                    new MessageType(Sender.CLIENT, ClientMessageCatalogue.opcodeOf(plain), NONE);
        };
    }

    /** Every type that has a record, and the two envelopes. */
    public static List<MessageType> all() {
        return Stream.of(
                        IntStream.concat(
                                        Arrays.stream(ServerMessageCatalogue.opcodes()),
                                        IntStream.of(EventMessage.OPCODE))
                                .mapToObj(code -> new MessageType(Sender.SERVER, code, NONE)),
                        Arrays.stream(GameEventCatalogue.opcodes())
                                .mapToObj(code ->
                                        new MessageType(Sender.SERVER, EventMessage.OPCODE, code)),
                        IntStream.concat(
                                        Arrays.stream(ClientMessageCatalogue.opcodes()),
                                        IntStream.of(ActionMessage.OPCODE))
                                .mapToObj(code -> new MessageType(Sender.CLIENT, code, NONE)),
                        Arrays.stream(GameActionCatalogue.opcodes())
                                .mapToObj(code ->
                                        new MessageType(Sender.CLIENT, ActionMessage.OPCODE, code)))
                .flatMap(types -> types)
                .toList();
    }

    /** The types with this name, in any case; if there is none, those that ACE calls so. */
    public static List<MessageType> named(String name) {
        var own =
                all().stream()
                        .filter(type -> name.equalsIgnoreCase(type.name().orElse(null)))
                        .toList();
        return own.isEmpty()
                ? all().stream()
                        .filter(type -> type.aceNames().stream().anyMatch(name::equalsIgnoreCase))
                        .toList()
                : own;
    }

    /** An opcode, or the type of an event or action, as people write it. */
    public static String hex(int code) {
        var digits = Integer.toHexString(code).toUpperCase(Locale.ROOT);
        return "0x" + "0".repeat(Math.max(0, 4 - digits.length())) + digits;
    }

    public boolean hasInnerType() {
        return innerType != NONE;
    }

    /** The name of the record; for an envelope, that of what it holds. Empty if it is unknown. */
    public Optional<String> name() {
        return Optional.ofNullable(sender == Sender.SERVER ? nameFromServer() : nameFromClient());
    }

    /** What the ACE server calls it; nothing if ACE doesn't know it. */
    public List<String> aceNames() {
        if (sender == Sender.SERVER) {
            return hasInnerType()
                    ? GameEventCatalogue.aceNamesOf(innerType)
                    : ServerMessageCatalogue.aceNamesOf(opcode);
        }
        return hasInnerType()
                ? GameActionCatalogue.aceNamesOf(innerType)
                : ClientMessageCatalogue.aceNamesOf(opcode);
    }

    /** The number that people know it by: the type inside an envelope, else the opcode. */
    public int code() {
        return hasInnerType() ? innerType : opcode;
    }

    /** The queue that the game files this message under, which each of its fragments names. */
    public int queue() {
        return Queues.of(sender, opcode);
    }

    /** The name, or else the numbers. */
    @Override
    public String toString() {
        return name().orElseGet(() -> hex(opcode) + (hasInnerType() ? "/" + hex(innerType) : ""));
    }

    /** GDLE sends some events with no envelope, and some other messages in one. */
    private @Nullable String nameFromServer() {
        if (code() == EventMessage.OPCODE && !hasInnerType()) {
            return "GameEvent";
        }
        var event = GameEventCatalogue.nameOf(code());
        var plain = ServerMessageCatalogue.nameOf(code());
        return plain == null || (hasInnerType() && event != null) ? event : plain;
    }

    private @Nullable String nameFromClient() {
        if (hasInnerType()) {
            return GameActionCatalogue.nameOf(innerType);
        }
        return opcode == ActionMessage.OPCODE
                ? "GameAction"
                : ClientMessageCatalogue.nameOf(opcode);
    }

    private static int envelopeOf(Sender sender) {
        return sender == Sender.SERVER ? EventMessage.OPCODE : ActionMessage.OPCODE;
    }

    private static int word(byte[] bytes, int offset, int length, int at) {
        return at + Integer.BYTES <= length ? LittleEndian.getInt(bytes, offset + at) : NONE;
    }
}
