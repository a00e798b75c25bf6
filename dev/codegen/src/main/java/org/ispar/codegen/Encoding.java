package org.ispar.codegen;

import java.util.function.UnaryOperator;

/** How one value is read from {@code in} and written to {@code out} in derived code. */
interface Encoding {
    /**
     * Adds any statements that reading needs, and gives an expression to be evaluated straight
     * after them.
     */
    String read(Code code);

    void write(Code code, String value);

    /** The fewest bytes that a value can take, by which a count is checked. */
    int leastBytes();

    /** A value that one call reads and one call writes. */
    record Call(String reading, UnaryOperator<String> writing, int leastBytes) implements Encoding {
        /** By the reader's and the writer's method of one name. */
        static Call of(String method, int leastBytes) {
            return new Call(
                    "in." + method + "()",
                    value -> "out." + method + "(" + value + ")",
                    leastBytes);
        }

        /** The same bytes, as another type. */
        Call converted(UnaryOperator<String> fromWire, UnaryOperator<String> toWire) {
            return new Call(
                    fromWire.apply(reading),
                    value -> writing.apply(toWire.apply(value)),
                    leastBytes);
        }

        @Override
        public String read(Code code) {
            return reading;
        }

        @Override
        public void write(Code code, String value) {
            code.line(writing.apply(value) + ";");
        }
    }
}
