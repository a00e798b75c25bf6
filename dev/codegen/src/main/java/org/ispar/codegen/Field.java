package org.ispar.codegen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.IfSet;
import org.jspecify.annotations.Nullable;

/** One component of a wire record, with the earlier ones that its layout may refer to. */
record Field(
        TypeElement owner, RecordComponentElement component, TypeMirror type, List<Field> earlier) {
    static List<Field> allOf(TypeElement owner) {
        // The types come from the backing fields, which keep their annotations in every compiler.
        var backing =
                ElementFilter.fieldsIn(owner.getEnclosedElements()).stream()
                        .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
                        .toList();
        var fields = new ArrayList<Field>();
        for (var component : owner.getRecordComponents()) {
            fields.add(
                    new Field(
                            owner,
                            component,
                            backing.get(fields.size()).asType(),
                            List.copyOf(fields)));
        }
        return fields;
    }

    String name() {
        return component.getSimpleName().toString();
    }

    /**
     * Holds the field's value in derived code; the suffix keeps it apart from that code's own
     * names.
     */
    String variable() {
        return name() + "_";
    }

    boolean isNullable() {
        return JavaTypes.has(type, Nullable.class);
    }

    boolean isAligned() {
        return component.getAnnotation(Aligned.class) != null;
    }

    boolean isTrailing() {
        return component.getAnnotation(IfMore.class) != null;
    }

    Optional<IfSet> bit() {
        return Optional.ofNullable(component.getAnnotation(IfSet.class));
    }

    /** When the earlier fields say that this one is on the wire; empty if they have no say. */
    Optional<String> condition() {
        var test =
                Optional.ofNullable(component.getAnnotation(If.class))
                        .map(condition -> reference(condition.value()));
        return bit().map(bit -> "(%s & 0x%X) != 0".formatted(earlier(bit.in()).bits(), bit.value()))
                .or(() -> test);
    }

    /** This field's value as an {@code int}, which is 0 while it is absent. */
    String bits() {
        var value = JavaTypes.isNamed(type) ? variable() + ".value()" : variable();
        return isNullable() ? "(%s == null ? 0 : %s)".formatted(variable(), value) : value;
    }

    /**
     * An earlier field, a call of one's method as in {@code tag.isLeaf}, or a call of the record's
     * static method on the earlier fields that its parameters name.
     */
    String reference(String name) {
        int dot = name.indexOf('.');
        if (dot >= 0) {
            return earlier(name.substring(0, dot)).variable() + name.substring(dot) + "()";
        }
        return JavaTypes.method(owner, name)
                .filter(method -> method.getModifiers().contains(Modifier.STATIC))
                .map(method ->
                        method.getParameters().stream()
                                .map(parameter ->
                                        earlier(parameter.getSimpleName().toString()).variable())
                                .collect(Collectors.joining(", ", owner + "." + name + "(", ")")))
                .orElseGet(() -> earlier(name).variable());
    }

    Field earlier(String name) {
        return earlier.stream()
                .filter(field -> field.name().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new LayoutException(
                                name() + " refers to " + name + ", which is no earlier component"));
    }
}
