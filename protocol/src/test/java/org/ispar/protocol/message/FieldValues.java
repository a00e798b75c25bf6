package org.ispar.protocol.message;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ispar.core.value.Named;
import org.ispar.core.wire.FieldSink;
import tools.jackson.databind.JsonNode;

/**
 * The values of a message or of a JSON tree by dotted path, in one form so that the two compare. A
 * path passes through a list without an index.
 */
final class FieldValues implements FieldSink {
    private final Map<String, List<String>> values = new TreeMap<>();
    private final Deque<String> groups = new ArrayDeque<>();
    private String path = "";

    static Map<String, List<String>> of(Message message) {
        var sink = new FieldValues();
        Messages.describe(sink, message);
        return sink.values;
    }

    static Map<String, List<String>> of(JsonNode tree) {
        var sink = new FieldValues();
        sink.add(tree);
        return sink.values;
    }

    @Override
    public void beginGroup() {
        groups.push(path);
    }

    @Override
    public void endGroup() {
        path = groups.pop();
    }

    @Override
    public void beginList() {}

    @Override
    public void endList() {}

    @Override
    public FieldSink name(String name) {
        path = groups.element().isEmpty() ? name : groups.element() + "." + name;
        return this;
    }

    @Override
    public void integer(long value) {
        put(Long.toString(value));
    }

    @Override
    public void single(float value) {
        real(value);
    }

    @Override
    public void real(double value) {
        put(
                Double.isFinite(value)
                        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                        : Double.toString(value));
    }

    @Override
    public void truth(boolean value) {
        put(Boolean.toString(value));
    }

    @Override
    public void text(String value) {
        put(value.matches("0x\\p{XDigit}{8}") ? Long.decode(value).toString() : value);
    }

    @Override
    public void named(Named value) {
        integer(Integer.toUnsignedLong(value.value()));
    }

    private void put(String value) {
        values.computeIfAbsent(path, _ -> new ArrayList<>()).add(value);
    }

    private void add(JsonNode node) {
        switch (node.getNodeType()) {
            case OBJECT -> {
                beginGroup();
                for (var property : node.properties()) {
                    name(property.getKey());
                    add(property.getValue());
                }
                endGroup();
            }
            case ARRAY -> node.forEach(this::add);
            case STRING -> text(node.asString());
            case BOOLEAN -> truth(node.asBoolean());
            case NUMBER -> put(node.decimalValue().stripTrailingZeros().toPlainString());
            default -> {}
        }
    }
}
