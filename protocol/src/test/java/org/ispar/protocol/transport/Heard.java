package org.ispar.protocol.transport;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.LittleEndian;
import tools.jackson.databind.JsonNode;

/** Everything that one end was told. */
final class Heard implements ConnectionListener {
    final List<Bytes> messages = new ArrayList<>();
    final List<CloseCause> closes = new ArrayList<>();

    static Map<String, Integer> counts(JsonNode byOpcode) {
        var counts = new TreeMap<String, Integer>();
        byOpcode.properties()
                .forEach(entry -> counts.put(entry.getKey(), entry.getValue().asInt()));
        return counts;
    }

    @Override
    public void onMessage(byte[] bytes, int offset, int length, int queue) {
        messages.add(Bytes.copyOf(bytes, offset, length));
    }

    @Override
    public void onClosed(CloseCause cause) {
        closes.add(cause);
    }

    ObservedSink observer() {
        return (bytes, offset, length, queue, _, _) -> onMessage(bytes, offset, length, queue);
    }

    Map<String, Integer> counts() {
        var counts = new TreeMap<String, Integer>();
        messages.forEach(message ->
                counts.merge(
                        "0x%04X".formatted(LittleEndian.getInt(message.toArray(), 0)),
                        1,
                        Integer::sum));
        return counts;
    }
}
