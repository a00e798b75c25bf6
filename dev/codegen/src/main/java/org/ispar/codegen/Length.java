package org.ispar.codegen;

import javax.lang.model.type.TypeMirror;
import org.ispar.codegen.Encoding.Call;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Prefix;

/** How a sequence tells its length. */
final class Length {
    private Length() {}

    static Prefix prefix(TypeMirror type) {
        return JavaTypes.setting(type, Count.class, "value")
                .map(name -> Prefix.valueOf(name.toString()))
                .orElse(Prefix.U32);
    }

    /** The encoding of the length itself. */
    static Encoding of(TypeMirror type, Field field) {
        var known =
                JavaTypes.setting(type, Count.class, "fixed")
                        .map(Object::toString)
                        .or(() ->
                                JavaTypes.setting(type, Count.class, "by")
                                        .map(name -> field.reference(name.toString())));
        if (known.isPresent()) {
            return new Implied(known.get(), field.name(), true);
        }
        return switch (prefix(type)) {
            case U8 -> Call.of("u8", 1);
            case U16 -> Call.of("u16", 2);
            case U32 -> Call.of("i32", 4);
            case COMPRESSED -> Call.of("compressed", 1);
            case REST -> new Implied("in.remaining()", field.name(), false);
            case HASH_16, HASH_24, HASH_COMPRESSED ->
                    throw new LayoutException(
                            field.name() + " has a hash table's prefix, but is no Table");
        };
    }

    /** A length that takes no bytes of its own. */
    private record Implied(String length, String field, boolean knownToWriter) implements Encoding {
        @Override
        public String read(Code code) {
            return length;
        }

        @Override
        public void write(Code code, String value) {
            if (knownToWriter) {
                code.refuseIf(
                        value + " != " + length,
                        field + " has another length than its layout gives it");
            }
        }

        @Override
        public int leastBytes() {
            return 0;
        }
    }
}
