package org.ispar.codegen;

import java.util.function.Consumer;
import javax.lang.model.element.TypeElement;

/** Derives the codec of a sealed interface, which hands each case to that case's own codec. */
final class UnionCodec {
    private UnionCodec() {}

    static Code of(TypeElement type) {
        if (type.getPermittedSubclasses().isEmpty()
                || !JavaTypes.declares(type, "read", "WireReader")) {
            throw new LayoutException(
                    "a wire type is a record, or a sealed interface with a static read(WireReader)");
        }
        var code = Code.withoutInstances(JavaTypes.codec(type));
        code.line("public static " + type + " read(WireReader in) {")
                .line("return " + type + ".read(in);")
                .end();
        code.line("public static void write(WireWriter out, " + type + " value) {");
        if (JavaTypes.declares(type, "write", "WireWriter", type.getSimpleName().toString())) {
            code.line(type + ".write(out, value);");
        } else {
            forEachCase(
                    code, type, each -> code.line(JavaTypes.codec(each) + ".write(out, each);"));
        }
        code.end();
        Listing.describeAsGroup(code, type.toString());
        code.line("public static void describeFields(FieldSink sink, " + type + " value) {");
        forEachCase(code, type, each -> describe(code, type, each));
        return code.end();
    }

    /**
     * A union that declares {@code type()} has its number on the wire listed too, unless the case
     * holds it.
     */
    private static void describe(Code code, TypeElement union, TypeElement each) {
        code.line("sink.name(\"case\").text(\"" + each.getSimpleName() + "\");");
        if (JavaTypes.declares(union, "type")
                && Field.allOf(each).stream().noneMatch(field -> field.name().equals("type"))) {
            code.line("sink.name(\"type\");");
            Listing.describe(
                    code,
                    JavaTypes.method(union, "type").orElseThrow().getReturnType(),
                    "value.type()");
        }
        code.line(JavaTypes.codec(each) + ".describeFields(sink, each);");
    }

    private static void forEachCase(Code code, TypeElement type, Consumer<TypeElement> body) {
        for (var permitted : type.getPermittedSubclasses()) {
            var each = JavaTypes.element(permitted);
            if (each.getPermittedSubclasses().isEmpty()) {
                code.line("if (value instanceof " + each + " each) {");
                body.accept(each);
                code.line("return;").end();
            } else {
                forEachCase(code, each, body);
            }
        }
    }
}
