package org.ispar.codegen;

import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeMirror;
import org.ispar.core.wire.layout.U32;

/** The statements that hand one value to a field sink. They follow from its type alone. */
final class Listing {
    private Listing() {}

    static void describe(Code code, TypeMirror type, String value) {
        switch (JavaTypes.kind(type)) {
            case "List" -> list(code, JavaTypes.arguments(type).getFirst(), value);
            case "Table" -> table(code, type, value);
            default -> code.line(call(type, value) + ";");
        }
    }

    /** The method that wraps a codec's {@code describeFields} in a group. */
    static void describeAsGroup(Code code, String type) {
        code.line("public static void describe(FieldSink sink, " + type + " value) {");
        code.line("sink.beginGroup();")
                .line("describeFields(sink, value);")
                .line("sink.endGroup();")
                .end();
    }

    private static String call(TypeMirror type, String value) {
        if (JavaTypes.isWire(type)) {
            return JavaTypes.codec(JavaTypes.element(type)) + ".describe(sink, " + value + ")";
        }
        if (JavaTypes.isNamed(type)) {
            return "sink.named(" + value + ")";
        }
        if (!type.getKind().isPrimitive()
                && JavaTypes.element(type).getKind() == ElementKind.ENUM) {
            return "sink.text(" + value + ".name())";
        }
        return "sink." + builtIn(type).replace("#", value);
    }

    private static String builtIn(TypeMirror type) {
        return switch (JavaTypes.kind(type)) {
            case "int" ->
                    JavaTypes.has(type, U32.class)
                            ? "integer(Integer.toUnsignedLong(#))"
                            : "integer(#)";
            case "long" -> "integer(#)";
            case "float" -> "single(#)";
            case "double" -> "real(#)";
            case "boolean" -> "truth(#)";
            case "String" -> "text(#)";
            case "ObjectGuid", "DataId", "CellId", "Bytes" -> "identity(#)";
            case "WeenieClassId", "SpellId", "Stamp" ->
                    "integer(Integer.toUnsignedLong(#.value()))";
            case "Vector3" -> "vector(#)";
            case "Quaternion" -> "quaternion(#)";
            case "Frame" -> "frame(#)";
            case "Position" -> "position(#)";
            default ->
                    throw new LayoutException(
                            JavaTypes.source(type) + " can't be listed: give it @Wire");
        };
    }

    private static void list(Code code, TypeMirror element, String list) {
        var each = code.variable("each");
        code.line("sink.beginList();").line("for (var " + each + " : " + list + ") {");
        describe(code, element, each);
        code.end().line("sink.endList();");
    }

    private static void table(Code code, TypeMirror type, String table) {
        var each = code.variable("each");
        code.line("sink.beginGroup();")
                .line("sink.name(\"buckets\").integer(" + table + ".buckets());");
        code.line("sink.name(\"entries\").beginList();")
                .line("for (var " + each + " : " + table + ".entries()) {");
        code.line("sink.beginGroup();").line("sink.name(\"key\");");
        describe(code, JavaTypes.arguments(type).getFirst(), each + ".getKey()");
        code.line("sink.name(\"value\");");
        describe(code, JavaTypes.arguments(type).getLast(), each + ".getValue()");
        code.line("sink.endGroup();").end().line("sink.endList();").line("sink.endGroup();");
    }
}
