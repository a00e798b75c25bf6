package org.ispar.codegen;

import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.ispar.codegen.Encoding.Call;
import org.ispar.core.wire.layout.Compressed;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.I16;
import org.ispar.core.wire.layout.Packed;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wide;

/** Picks the encoding that a type and its annotations ask for. */
final class Encodings {
    private Encodings() {}

    /** The encoding of a field's type, or of a type inside it. */
    static Encoding of(TypeMirror type, Field field) {
        var custom = JavaTypes.setting(type, Using.class, "value");
        if (custom.isPresent()) {
            return delegated(JavaTypes.source((TypeMirror) custom.get()), 1);
        }
        if (JavaTypes.isWire(type)) {
            var element = JavaTypes.element(type);
            return delegated(JavaTypes.codec(element), leastBytes(element));
        }
        if (JavaTypes.isNamed(type)) {
            return integer(type)
                    .converted(
                            bits -> JavaTypes.source(type) + ".of(" + bits + ")",
                            named -> named + ".value()");
        }
        return builtIn(type, field);
    }

    private static Encoding builtIn(TypeMirror type, Field field) {
        return switch (JavaTypes.kind(type)) {
            case "int" -> integer(type);
            case "boolean" ->
                    integer(type).converted(bits -> bits + " != 0", truth -> truth + " ? 1 : 0");
            case "long" -> JavaTypes.has(type, U32.class) ? Call.of("u32", 4) : Call.of("i64", 8);
            case "float" -> Call.of("f32", 4);
            case "double" -> Call.of("f64", 8);
            case "ObjectGuid", "DataId", "CellId", "WeenieClassId", "SpellId" -> identity(type);
            case "Stamp" -> Call.of("stamp", 2);
            case "Vector3" -> Call.of("vector", 12);
            case "Quaternion" -> Call.of("quaternion", 16);
            case "Frame" -> Call.of("frame", 28);
            case "Position" -> Call.of("position", 32);
            case "String" -> text(type, field);
            case "Bytes" -> new Sequences.Run(Length.of(type, field), "bytes");
            case "List" -> Sequences.list(type, field);
            case "Table" -> Sequences.table(type, field);
            default ->
                    throw new LayoutException(
                            field.name()
                                    + " has the type "
                                    + JavaTypes.source(type)
                                    + ", which needs @Wire or @Using");
        };
    }

    private static Call delegated(String codec, int leastBytes) {
        return new Call(
                codec + ".read(in)", value -> codec + ".write(out, " + value + ")", leastBytes);
    }

    private static Call integer(TypeMirror type) {
        if (JavaTypes.has(type, U8.class)) {
            return Call.of("u8", 1);
        }
        if (JavaTypes.has(type, U16.class)) {
            return Call.of("u16", 2);
        }
        if (JavaTypes.has(type, I16.class)) {
            return Call.of("i16", 2);
        }
        if (JavaTypes.has(type, Packed.class)) {
            return Call.of("packed", 2);
        }
        return JavaTypes.has(type, Compressed.class) ? Call.of("compressed", 1) : Call.of("i32", 4);
    }

    private static Call identity(TypeMirror type) {
        return JavaTypes.setting(type, Packed.class, "value")
                .map(base ->
                        new Call(
                                "in.packedId(" + base + ")",
                                id -> "out.packedId(" + id + ", " + base + ")",
                                2))
                .orElseGet(() ->
                        integer(type)
                                .converted(
                                        bits -> "new " + JavaTypes.source(type) + "(" + bits + ")",
                                        id -> id + ".value()"));
    }

    private static Encoding text(TypeMirror type, Field field) {
        if (JavaTypes.has(type, Wide.class)) {
            return new Sequences.Run(Length.of(type, field), "wideText");
        }
        return JavaTypes.has(type, Count.class)
                ? new Sequences.Run(Length.of(type, field), "narrowText")
                : Call.of("string", 4);
    }

    private static int leastBytes(TypeElement type) {
        if (type.getKind() != ElementKind.RECORD || RecordCodec.isHandWritten(type)) {
            return 1;
        }
        // Lists are left out, since one may hold the record itself.
        return Field.allOf(type).stream()
                .filter(field ->
                        !field.isNullable() && !JavaTypes.kind(field.type()).matches("List|Table"))
                .mapToInt(field -> of(field.type(), field).leastBytes())
                .sum();
    }
}
