package org.ispar.cli.io;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The rules of a command's flags that picocli can't check by itself. */
public final class Usage {
    private Usage() {}

    /** Makes it a usage error if the condition doesn't hold. */
    public static void require(@Nullable CommandSpec command, boolean condition, String rule) {
        if (!condition) {
            throw mistake(command, rule);
        }
    }

    /** A usage error, to be thrown. */
    public static ParameterException mistake(@Nullable CommandSpec command, String message) {
        return new ParameterException(Objects.requireNonNull(command).commandLine(), message);
    }
}
