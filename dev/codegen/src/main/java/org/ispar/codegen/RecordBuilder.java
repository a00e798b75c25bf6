package org.ispar.codegen;

import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import org.ispar.core.wire.layout.IfSet;

/** Derives a builder, for a record with too many optional fields to construct by hand. */
final class RecordBuilder {
    private RecordBuilder() {}

    static Code of(TypeElement type) {
        var name = JavaTypes.simple(JavaTypes.derivedName(type, "Builder"));
        var fields = Field.allOf(type);
        var code = new Code();
        for (var field : fields) {
            code.line(
                    "private "
                            + JavaTypes.source(field.type())
                            + " "
                            + field.variable()
                            + initial(field)
                            + ";");
        }
        code.line("public " + name + "() {").end().line("public " + name + "(" + type + " from) {");
        fields.forEach(field -> code.line(field.variable() + " = from." + field.name() + "();"));
        code.end();
        for (var field : fields) {
            code.line(
                    "public "
                            + name
                            + " "
                            + field.name()
                            + "("
                            + parameterType(field)
                            + " value) {");
            code.line(field.variable() + " = value;").line("return this;").end();
        }
        build(code, type, fields);
        return code;
    }

    private static void build(Code code, TypeElement type, List<Field> fields) {
        code.line("public " + type + " build() {");
        // Last to first, since a second word of flags is itself announced by the first.
        for (var field : fields.reversed()) {
            field.bit().ifPresent(bit -> announce(code, field, bit));
        }
        code.line(
                        fields.stream()
                                .map(RecordBuilder::argument)
                                .collect(
                                        Collectors.joining(", ", "return new " + type + "(", ");")))
                .end();
    }

    private static void announce(Code code, Field field, IfSet bit) {
        var flags = field.earlier(bit.in());
        var assign =
                flags.variable()
                        + " = "
                        + (JavaTypes.isNamed(flags.type())
                                ? JavaTypes.source(flags.type()) + ".of"
                                : "");
        code.line(
                "if (("
                        + field.condition().orElseThrow()
                        + ") != ("
                        + field.variable()
                        + " != null)) {");
        code.line(
                "%s(%s == null ? %s & ~0x%X : %s | 0x%X);"
                        .formatted(
                                assign,
                                field.variable(),
                                flags.bits(),
                                bit.value(),
                                flags.bits(),
                                Integer.lowestOneBit(bit.value())));
        code.end();
    }

    private static String argument(Field field) {
        boolean required = !field.isNullable() && !field.type().getKind().isPrimitive();
        return required
                ? "java.util.Objects.requireNonNull("
                        + field.variable()
                        + ", \""
                        + field.name()
                        + "\")"
                : field.variable();
    }

    private static String parameterType(Field field) {
        var source = JavaTypes.source(field.type());
        if (!field.isNullable()) {
            return source;
        }
        var raw = JavaTypes.element(field.type()).toString();
        int simpleName = raw.lastIndexOf('.') + 1;
        return source.substring(0, simpleName)
                + "@org.jspecify.annotations.Nullable "
                + source.substring(simpleName);
    }

    private static String initial(Field field) {
        if (field.isNullable()) {
            return "";
        }
        var source = JavaTypes.source(field.type());
        if (JavaTypes.isNamed(field.type())) {
            return " = " + source + ".of(0)";
        }
        return switch (JavaTypes.kind(field.type())) {
            case "String" -> " = \"\"";
            case "List" -> " = java.util.List.of()";
            case "Table" -> " = new Table<>(0, java.util.List.of())";
            case "Bytes" -> " = " + source + ".EMPTY";
            case "ObjectGuid", "DataId" -> " = " + source + ".NONE";
            case "Stamp", "Vector3" -> " = " + source + ".ZERO";
            case "Quaternion", "Frame" -> " = " + source + ".IDENTITY";
            default -> "";
        };
    }
}
