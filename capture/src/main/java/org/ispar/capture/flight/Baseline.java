package org.ispar.capture.flight;

import java.lang.System.Logger.Level;
import org.ispar.capture.network.Direction;
import org.ispar.core.terms.ChatType;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.world.retelling.Retelling;
import org.jspecify.annotations.Nullable;

/**
 * The world before some messages. It starts as a snapshot, which is free to take but keeps removed
 * objects in memory, so it becomes packed messages as soon as a thread has time.
 */
final class Baseline {
    private static final String BEGINS =
            "Flight recorder: the world so far is retold. These messages are not the server's.";
    private static final String ENDS =
            "Flight recorder: from here on, the messages are the real ones.";

    private final CompressedMessages messages = new CompressedMessages();
    private @Nullable Retelling unpacked;
    private boolean hasBegun;

    Baseline(Retelling world) {
        unpacked = world;
    }

    synchronized CompressedMessages pack() {
        var world = unpacked;
        unpacked = null;
        if (world != null) {
            try {
                world.tell(this::add);
                note(ENDS, world.nowNanos());
            } catch (RuntimeException e) {
                System.getLogger(Baseline.class.getName())
                        .log(Level.ERROR, "the flight recorder could not retell the world", e);
                note(
                        "Flight recorder: the rest of the world could not be retold: " + e,
                        world.nowNanos());
            }
            messages.seal();
        }
        return messages;
    }

    private void add(ServerMessage message, long nanos) {
        if (!hasBegun) {
            hasBegun = true;
            note(BEGINS, nanos);
        }
        var bytes = Messages.encode(message);
        messages.add(
                Direction.FROM_SERVER,
                MessageType.of(message).queue(),
                nanos,
                bytes,
                0,
                bytes.length);
    }

    private void note(String text, long nanos) {
        add(new SystemChat(text, ChatType.BROADCAST), nanos);
    }
}
