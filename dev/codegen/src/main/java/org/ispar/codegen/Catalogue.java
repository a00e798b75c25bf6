package org.ispar.codegen;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import org.ispar.core.wire.layout.Opcode;

/**
 * Derives a family's table from opcode to type. It is all switches, so a class loads only when its
 * message comes.
 */
final class Catalogue {
    private static final String NULLABLE = "@org.jspecify.annotations.Nullable ";
    private static final String STRANGER =
            "throw new IllegalArgumentException(value.getClass() + \" has no opcode\")";

    private final SortedMap<String, TypeElement> members = new TreeMap<>();
    private final Code code;

    private Catalogue(TypeElement family, List<TypeElement> types) {
        code = Code.withoutInstances(JavaTypes.derivedName(family, "Catalogue"));
        for (var type : types) {
            var opcode =
                    "0x%04X"
                            .formatted(
                                    Objects.requireNonNull(type.getAnnotation(Opcode.class))
                                            .value());
            var rival = members.put(opcode, type);
            if (rival != null) {
                throw new LayoutException(
                        type + " and " + rival + " both have the opcode " + opcode);
            }
        }
    }

    static Code of(TypeElement family, List<TypeElement> types) {
        return new Catalogue(family, types).members(family);
    }

    private Code members(TypeElement family) {
        code.line("public static int[] opcodes() {")
                .line("return new int[] {" + String.join(", ", members.keySet()) + "};")
                .end();
        dispatch(
                NULLABLE + family.getSimpleName() + " read(int opcode, WireReader in)",
                "opcode",
                "return null",
                (opcode, type) ->
                        opcode + " -> { return " + JavaTypes.codec(type) + ".read(in); }");
        dispatch(
                NULLABLE + "String nameOf(int opcode)",
                "opcode",
                "return null",
                (opcode, type) -> opcode + " -> { return \"" + type.getSimpleName() + "\"; }");
        dispatch(
                "java.util.List<String> aceNamesOf(int opcode)",
                "opcode",
                "return java.util.List.of()",
                (opcode, type) ->
                        opcode + " -> { return java.util.List.of(" + quotedAceNames(type) + "); }");
        dispatch(
                "int opcodeOf(" + family + " value)",
                "value.getClass().getName()",
                STRANGER,
                (opcode, type) -> "\"" + binaryName(type) + "\" -> { return " + opcode + "; }");
        dispatch(
                "void write(WireWriter out, " + family + " value)",
                "opcodeOf(value)",
                STRANGER,
                (opcode, type) ->
                        opcode
                                + " -> "
                                + JavaTypes.codec(type)
                                + ".write(out, ("
                                + type
                                + ") value);");
        dispatch(
                "void describeFields(FieldSink sink, " + family + " value)",
                "opcodeOf(value)",
                STRANGER,
                (opcode, type) ->
                        opcode
                                + " -> "
                                + JavaTypes.codec(type)
                                + ".describeFields(sink, ("
                                + type
                                + ") value);");
        Listing.describeAsGroup(code, family.toString());
        return code;
    }

    private void dispatch(
            String signature,
            String selector,
            String otherwise,
            BiFunction<String, TypeElement, String> rule) {
        code.line("public static " + signature + " {").line("switch (" + selector + ") {");
        members.forEach((opcode, type) -> code.line("case " + rule.apply(opcode, type)));
        code.line("default -> { " + otherwise + "; }").end().end();
    }

    private static String quotedAceNames(TypeElement type) {
        return Arrays.stream(Objects.requireNonNull(type.getAnnotation(Opcode.class)).ace())
                .map(name -> '"' + name + '"')
                .collect(Collectors.joining(", "));
    }

    private static String binaryName(TypeElement type) {
        return type.getEnclosingElement() instanceof TypeElement outer
                ? binaryName(outer) + "$" + type.getSimpleName()
                : type.toString();
    }
}
