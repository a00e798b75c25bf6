package org.ispar.client.session;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.client.RawMessage;
import org.ispar.core.value.Bytes;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;

/** A message from the server, shown to a bot. Its fields are listed only if somebody asks. */
record ReceivedMessage(Bytes bytes, MessageType type, Optional<String> problem)
        implements RawMessage {
    static ReceivedMessage of(Decoded<ServerMessage> decoded, Bytes bytes) {
        return new ReceivedMessage(
                bytes,
                decoded.type(),
                switch (decoded) {
                    case Decoded.Known<?> _ -> Optional.empty();
                    case Decoded.Unknown<?> unknown -> Optional.of(unknown.problem());
                    case Decoded.Malformed<?> malformed -> Optional.of(malformed.problem());
                });
    }

    @Override
    public int opcode() {
        return type.opcode();
    }

    @Override
    public OptionalInt eventType() {
        return type.hasInnerType() ? OptionalInt.of(type.innerType()) : OptionalInt.empty();
    }

    @Override
    public Optional<String> name() {
        return type.name();
    }

    @Override
    public Map<String, Object> fields() {
        if (problem.isEmpty()
                && Messages.decodeFromServer(bytes.toArray())
                        instanceof Decoded.Known<ServerMessage> known) {
            return FieldTree.of(sink -> Messages.describe(sink, known.message()));
        }
        return Map.of();
    }
}
