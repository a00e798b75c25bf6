package org.ispar.client.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.ispar.core.wire.FieldSink;

/** Gathers a message's fields into read-only maps and lists. */
final class FieldTree implements FieldSink {
    private final Map<String, Object> root = new LinkedHashMap<>();
    private final Deque<Consumer<Object>> open = new ArrayDeque<>();
    private String name = "";

    private FieldTree() {}

    /** The tree of whatever describes one group. */
    static Map<String, Object> of(Consumer<FieldSink> group) {
        var tree = new FieldTree();
        group.accept(tree);
        return Collections.unmodifiableMap(tree.root);
    }

    @Override
    public void beginGroup() {
        var group = open.isEmpty() ? root : new LinkedHashMap<String, Object>();
        if (!open.isEmpty()) {
            add(Collections.unmodifiableMap(group));
        }
        open.push(value -> group.put(name, value));
    }

    @Override
    public void endGroup() {
        open.pop();
    }

    @Override
    public void beginList() {
        var list = new ArrayList<Object>();
        add(Collections.unmodifiableList(list));
        open.push(list::add);
    }

    @Override
    public void endList() {
        open.pop();
    }

    @Override
    public FieldSink name(String name) {
        this.name = name;
        return this;
    }

    @Override
    public void integer(long value) {
        add(value);
    }

    @Override
    public void single(float value) {
        add((double) value);
    }

    @Override
    public void real(double value) {
        add(value);
    }

    @Override
    public void truth(boolean value) {
        add(value);
    }

    @Override
    public void text(String value) {
        add(value);
    }

    @Override
    public void identity(Object value) {
        add(value);
    }

    private void add(Object value) {
        open.element().accept(value);
    }
}
