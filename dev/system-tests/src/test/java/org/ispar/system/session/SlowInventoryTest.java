package org.ispar.system.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.ispar.client.ConnectionException;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.player.PlayerDescription;
import org.junit.jupiter.api.Test;

/** A veteran's inventory over a slow link: a pack, and 820 things that only the pack lists. */
class SlowInventoryTest {
    private static final int PACK = 0x8000_0000;
    private static final int THINGS = 821;
    private static final Duration FOR_EACH = Duration.ofMillis(60);

    private final ScriptedServer server = new ScriptedServer("gdle-first-message");

    @Test
    void connectingWaitsForAllThatWasListedWhileItKeepsComing() {
        sendOnEntry(THINGS);

        var world = server.connect().world();

        assertThat(IntStream.range(0, THINGS))
                .allMatch(i -> world.object(new ObjectGuid(PACK + i)).isPresent());
    }

    @Test
    void connectingFailsIfTheRestNeverComes() {
        sendOnEntry(391);

        assertThatThrownBy(server::connect)
                .isInstanceOf(ConnectionException.class)
                .hasMessageContaining(
                        "listed 821 things in the character's inventory, but 430 have not come");
    }

    private void sendOnEntry(int count) {
        var steps = server.rules.get("F657");
        var envelope =
                (EventMessage)
                        ((Decoded.Known<?>) Messages.decodeFromServer((byte[]) steps.getFirst()))
                                .message();
        var player = (PlayerDescription) envelope.event();
        var template = (byte[]) steps.getLast();
        steps.set(
                0,
                within(
                        envelope,
                        new PlayerDescription(
                                player.properties(),
                                player.qualities(),
                                player.options(),
                                entries(0, 1),
                                List.of())));
        steps.add(1, within(envelope, new ViewContents(new ObjectGuid(PACK), entries(1, THINGS))));
        for (int i = 0; i < count; i++) {
            steps.add(FOR_EACH);
            steps.add(
                    ByteBuffer.wrap(template.clone())
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .putInt(Integer.BYTES, PACK + i)
                            .array());
        }
    }

    private static byte[] within(EventMessage envelope, GameEvent event) {
        return Messages.encode(new EventMessage(envelope.recipient(), envelope.sequence(), event));
    }

    private static List<ContentEntry> entries(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(i -> new ContentEntry(new ObjectGuid(PACK + i), SlotKind.ITEM))
                .toList();
    }
}
