package org.ispar.cli.io;

import java.util.function.Function;
import picocli.CommandLine;

/** Reads the numbers of flags, so that a mistake is told without the name of a Java type. */
public final class NumberArguments {
    private NumberArguments() {}

    public static void registerWith(CommandLine command) {
        var any = converter(Double::valueOf, "a number, such as 20 or 0.5");
        var whole = converter(Integer::valueOf, "a whole number below 2 billion");
        command.registerConverter(Double.class, any)
                .registerConverter(double.class, any)
                .registerConverter(Long.class, converter(Long::valueOf, "a whole number"))
                .registerConverter(Integer.class, whole)
                .registerConverter(int.class, whole);
    }

    private static <T> CommandLine.ITypeConverter<T> converter(
            Function<String, T> parse, String wanted) {
        return text -> {
            try {
                return parse.apply(text);
            } catch (NumberFormatException _) {
                throw new CommandLine.TypeConversionException("'" + text + "' is not " + wanted);
            }
        };
    }
}
