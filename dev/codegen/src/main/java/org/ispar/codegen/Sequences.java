package org.ispar.codegen;

import java.util.function.Supplier;
import javax.lang.model.type.TypeMirror;
import org.ispar.codegen.Encoding.Call;

/** The encodings of whatever has a length: runs of bytes or characters, lists and tables. */
final class Sequences {
    private Sequences() {}

    static Encoding list(TypeMirror type, Field field) {
        var element = JavaTypes.arguments(type).getFirst();
        return new Listed(
                Length.of(type, field), JavaTypes.source(element), Encodings.of(element, field));
    }

    static Encoding table(TypeMirror type, Field field) {
        var key = JavaTypes.arguments(type).getFirst();
        var value = JavaTypes.arguments(type).getLast();
        var entry = new Entry(Encodings.of(key, field), Encodings.of(value, field));
        var entryType =
                "java.util.Map.Entry<"
                        + JavaTypes.source(key)
                        + ", "
                        + JavaTypes.source(value)
                        + ">";
        return switch (Length.prefix(type)) {
            case HASH_16 ->
                    new Tabled(Call.of("u16", 2), Call.of("u16", 2), false, entryType, entry);
            case HASH_24 ->
                    new Tabled(Call.of("u24", 3), Call.of("u8", 1), false, entryType, entry);
            case HASH_COMPRESSED ->
                    new Tabled(Call.of("compressed", 1), Call.of("u8", 1), true, entryType, entry);
            default -> new Tabled(Length.of(type, field), new Absent(), false, entryType, entry);
        };
    }

    private static String readAll(
            Code code, String count, String elementType, int leastBytes, Supplier<String> element) {
        var checked =
                code.local("count", "in.count(" + count + ", " + Math.max(1, leastBytes) + ")");
        var list =
                code.local("list", "new java.util.ArrayList<" + elementType + ">(" + checked + ")");
        code.line("while (" + list + ".size() < " + checked + ") {");
        code.line(list + ".add(" + element.get() + ");").end();
        return "java.util.List.copyOf(" + list + ")";
    }

    private static void writeAll(Code code, String list, Encoding element) {
        var each = code.variable("each");
        code.line("for (var " + each + " : " + list + ") {");
        element.write(code, each);
        code.end();
    }

    /** Bytes or characters, which one method of reader and writer moves whole. */
    record Run(Encoding length, String method) implements Encoding {
        @Override
        public String read(Code code) {
            return "in." + method + "(" + length.read(code) + ")";
        }

        @Override
        public void write(Code code, String value) {
            length.write(code, value + ".length()");
            code.line("out." + method + "(" + value + ");");
        }

        @Override
        public int leastBytes() {
            return length.leastBytes();
        }
    }

    private record Listed(Encoding length, String elementType, Encoding element)
            implements Encoding {
        @Override
        public String read(Code code) {
            return readAll(
                    code,
                    length.read(code),
                    elementType,
                    element.leastBytes(),
                    () -> element.read(code));
        }

        @Override
        public void write(Code code, String value) {
            length.write(code, value + ".size()");
            writeAll(code, value, element);
        }

        @Override
        public int leastBytes() {
            return length.leastBytes();
        }
    }

    private record Tabled(
            Encoding length, Encoding buckets, boolean bucketsFirst, String entryType, Entry entry)
            implements Encoding {
        @Override
        public String read(Code code) {
            var first = code.local("head", (bucketsFirst ? buckets : length).read(code));
            var second = code.local("head", (bucketsFirst ? length : buckets).read(code));
            var entries =
                    readAll(
                            code,
                            bucketsFirst ? second : first,
                            entryType,
                            entry.leastBytes(),
                            () -> entry.read(code));
            return "new Table<>(" + (bucketsFirst ? first : second) + ", " + entries + ")";
        }

        @Override
        public void write(Code code, String value) {
            if (bucketsFirst) {
                buckets.write(code, value + ".buckets()");
            }
            length.write(code, value + ".entries().size()");
            if (!bucketsFirst) {
                buckets.write(code, value + ".buckets()");
            }
            writeAll(code, value + ".entries()", entry);
        }

        @Override
        public int leastBytes() {
            return length.leastBytes() + buckets.leastBytes();
        }
    }

    private record Entry(Encoding key, Encoding value) implements Encoding {
        @Override
        public String read(Code code) {
            var readKey = code.local("key", key.read(code));
            return "java.util.Map.entry(" + readKey + ", " + value.read(code) + ")";
        }

        @Override
        public void write(Code code, String entry) {
            key.write(code, entry + ".getKey()");
            value.write(code, entry + ".getValue()");
        }

        @Override
        public int leastBytes() {
            return key.leastBytes() + value.leastBytes();
        }
    }

    /** The buckets of a table that tells only its count. */
    private record Absent() implements Encoding {
        @Override
        public String read(Code code) {
            return "0";
        }

        @Override
        public void write(Code code, String value) {}

        @Override
        public int leastBytes() {
            return 0;
        }
    }
}
