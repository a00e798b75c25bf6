package org.ispar.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import javax.tools.ToolProvider;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WireProcessorTest {
    private static final String IMPORTS =
            """
            package sample;
            import java.util.List;
            import org.ispar.core.identity.*;
            import org.ispar.core.terms.CombatMode;
            import org.ispar.core.value.*;
            import org.ispar.core.wire.*;
            import org.ispar.core.wire.layout.*;
            import org.jspecify.annotations.Nullable;
            """;

    private static final String LAYOUTS =
            """
            @Family interface Note {}
            @Opcode(1) record Numbers(@U8 int a, @I16 int b, @U8 boolean c, @U16 CombatMode d, @Packed(0x06000000) DataId e) implements Note {}
            @Wire(builder = true) record Optionals(int flags, @IfSet(2) @Nullable Integer more, @IfSet(value = 1, in = "more") @Nullable @U8 Integer last) {}
            @Wire record Lists(@U8 int n, @Aligned @Count(by = "n") List<@U8 Integer> a, @Count(Prefix.HASH_16) Table<@U8 Integer, String> b) {}
            @Wire record Tail(@U8 int kind, @If("isLong") @Nullable Long a, @IfMore @Nullable @Count(Prefix.REST) Bytes rest) {
                static boolean isLong(int kind) { return kind == 8; }
            }
            @Wire record Outer(@Count(Prefix.U8) List<Shape> shapes, @Wide @Count(Prefix.COMPRESSED) String name) {}
            @Wire sealed interface Shape {
                @Wire record Dot() implements Shape {}
                @Wire record Ring(@U8 int radius) implements Shape {}
                static Shape read(WireReader in) { return in.u8() == 0 ? new Dot() : ShapeRingCodec.read(in); }
                static void write(WireWriter out, Shape shape) {
                    out.u8(shape instanceof Ring ? 1 : 0);
                    if (shape instanceof Ring ring) { ShapeRingCodec.write(out, ring); }
                }
            }
            """;

    private static ClassLoader compiled;

    @BeforeAll
    static void compileLayouts(@TempDir Path folder) throws Exception {
        assertThat(compile(folder, LAYOUTS)).isEmpty();
        compiled = new URLClassLoader(new URL[] {folder.toUri().toURL()});
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    Numbers   | ff feff 01 0200 3412            | Numbers[a=255, b=-2, c=true, d=MELEE, e=0x06001234]
                    Optionals | 01000000                        | Optionals[flags=1, more=null, last=null]
                    Optionals | 02000000 01000000 07            | Optionals[flags=2, more=1, last=7]
                    Lists     | 02 0a0b 00 0100 2000 05 01006100 | Lists[n=2, a=[10, 11], b=Table[buckets=32, entries=[5=a]]]
                    Tail      | 01                              | Tail[kind=1, a=null, rest=null]
                    Tail      | 08 0900000000000000 abcd        | Tail[kind=8, a=9, rest=abcd]
                    Outer     | 02 00 0105 01 6100              | Outer[shapes=[Dot[], Ring[radius=5]], name=a]
                    """)
    void aLayoutReadsItsBytesAndWritesThemBack(String type, String hex, String expected)
            throws Throwable {
        var value = read(type, hex);
        var out = new WireWriter();
        call(type + "Codec", "write", out, value);

        assertThat(value).hasToString(expected);
        assertThat(out.toArray()).isEqualTo(bytes(hex));
    }

    @Test
    void anErrorNamesThePathToTheFieldAndItsOffset() {
        assertThatThrownBy(() -> read("Outer", "01 01"))
                .hasMessageStartingWith("field shapes.radius at offset 2");
    }

    @Test
    void aCountIsCheckedBeforeAnythingIsAllocated() {
        assertThatThrownBy(() -> read("Lists", "00 000000 ffff 0000"))
                .hasMessageContaining("a count of 65535 can't fit");
    }

    @Test
    void aBuilderAnnouncesItsOptionalFields() throws Exception {
        var builder = compiled.loadClass("sample.OptionalsBuilder").getConstructor().newInstance();
        builder.getClass().getMethod("last", Integer.class).invoke(builder, 7);

        assertThat(builder.getClass().getMethod("build").invoke(builder))
                .hasToString("Optionals[flags=2, more=1, last=7]");
    }

    @Test
    void aCatalogueGoesFromOpcodeToTypeAndBack() throws Throwable {
        var message = call("NoteCatalogue", "read", 1, new WireReader(new byte[8]));

        assertThat(call("NoteCatalogue", "opcodeOf", message)).isEqualTo(1);
        assertThat(call("NoteCatalogue", "nameOf", 1)).isEqualTo("Numbers");
        assertThat(call("NoteCatalogue", "read", 2, new WireReader(new byte[8]))).isNull();
    }

    @Test
    void aLayoutThatMakesNoSenseFailsTheBuildAndSaysWhy(@TempDir Path folder) throws Exception {
        var errors =
                compile(
                        folder,
                        """
                        @Wire record A(@Nullable Integer maybe) {}
                        @Wire record B(@IfSet(1) @Nullable Integer early, int flags) {}
                        @Family interface F {}
                        @Opcode(1) record C() implements F {}
                        @Opcode(1) record D() implements F {}
                        """);

        assertThat(errors)
                .contains(
                        "maybe needs both @Nullable and a condition",
                        "early refers to flags, which is no earlier component",
                        "both have the opcode 0x0001");
    }

    private static String compile(Path folder, String layouts) throws Exception {
        var source = Files.writeString(folder.resolve("Sample.java"), IMPORTS + layouts);
        var errors = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        errors,
                        "-d",
                        folder.toString(),
                        "-processor",
                        WireProcessor.class.getName(),
                        source.toString());
        return errors.toString();
    }

    private static Object read(String type, String hex) throws Throwable {
        return call(type + "Codec", "read", new WireReader(bytes(hex)));
    }

    private static Object call(String type, String name, Object... arguments) throws Throwable {
        for (var method : compiled.loadClass("sample." + type).getMethods()) {
            if (method.getName().equals(name)) {
                try {
                    return method.invoke(null, arguments);
                } catch (InvocationTargetException e) {
                    throw e.getCause();
                }
            }
        }
        throw new AssertionError(type + " has no method " + name);
    }

    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }
}
