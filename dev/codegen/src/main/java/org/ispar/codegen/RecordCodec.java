package org.ispar.codegen;

import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;

/** Derives the codec of a wire record. */
final class RecordCodec {
    private final TypeElement type;
    private final List<Field> fields;
    private final Code code;

    private RecordCodec(TypeElement type) {
        this.type = type;
        this.fields = Field.allOf(type);
        this.code = Code.withoutInstances(JavaTypes.codec(type));
    }

    static Code of(TypeElement type) {
        return new RecordCodec(type).members();
    }

    static boolean isHandWritten(TypeElement type) {
        return JavaTypes.declares(type, "read", "WireReader")
                || JavaTypes.declares(type, "write", "WireWriter");
    }

    private Code members() {
        boolean handWritten = isHandWritten(type);
        // A part that can only be read knowing something of its whole has no reader of the usual
        // kind.
        if (!handWritten || JavaTypes.declares(type, "read", "WireReader")) {
            code.line("public static " + type + " read(WireReader in) {");
            if (handWritten) {
                code.line("return " + type + ".read(in);");
            } else {
                readFields();
            }
            code.end();
        }
        code.line("public static void write(WireWriter out, " + type + " value) {");
        if (handWritten) {
            code.line("value.write(out);");
        } else {
            fields.forEach(this::write);
        }
        code.end();
        Listing.describeAsGroup(code, type.toString());
        code.line("public static void describeFields(FieldSink sink, " + type + " value) {");
        fields.forEach(this::describe);
        return code.end();
    }

    private void readFields() {
        code.line("var field = \"\";").line("try {");
        fields.forEach(this::read);
        code.line(
                fields.stream()
                        .map(Field::variable)
                        .collect(Collectors.joining(", ", "return new " + type + "(", ");")));
        code.line("} catch (WireException e) {").line("throw e.within(field);").end();
    }

    private void read(Field field) {
        var condition =
                field.isTrailing()
                        ? field.condition().map(test -> test + " && ").orElse("")
                                + "in.remaining() > 0"
                        : field.condition().orElse("");
        if (field.isNullable() == condition.isEmpty()) {
            throw new LayoutException(
                    field.name() + " needs both @Nullable and a condition, or neither");
        }
        var declaration = JavaTypes.source(field.type()) + " " + field.variable();
        code.line("field = \"" + field.name() + "\";");
        if (field.isNullable()) {
            code.line(declaration + " = null;").line("if (" + condition + ") {");
        }
        var value = Encodings.of(field.type(), field).read(code);
        code.line((field.isNullable() ? field.variable() : declaration) + " = " + value + ";");
        finish(field, "in");
    }

    private void write(Field field) {
        var present = field.variable() + " != null";
        code.line("var " + field.variable() + " = value." + field.name() + "();");
        if (!field.isTrailing()) {
            field.condition()
                    .ifPresent(condition ->
                            code.refuseIf(
                                    "(" + condition + ") != (" + present + ")",
                                    type.getSimpleName()
                                            + "."
                                            + field.name()
                                            + " disagrees with the fields that announce it"));
        }
        if (field.isNullable()) {
            code.line("if (" + present + ") {");
        }
        Encodings.of(field.type(), field).write(code, field.variable());
        finish(field, "out");
    }

    private void finish(Field field, String cursor) {
        if (field.isAligned()) {
            code.line(cursor + ".align();");
        }
        if (field.isNullable()) {
            code.end();
        }
    }

    private void describe(Field field) {
        var value = "value." + field.name() + "()";
        if (field.isNullable()) {
            code.line("if (" + value + " != null) {");
        }
        code.line("sink.name(\"" + field.name() + "\");");
        Listing.describe(code, field.type(), value);
        if (field.isNullable()) {
            code.end();
        }
    }
}
