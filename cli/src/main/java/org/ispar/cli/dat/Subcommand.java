package org.ispar.cli.dat;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** A subcommand of {@code ispar dat}. */
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand private @Nullable DatCommand parent;

    final DatCommand dat() {
        return Objects.requireNonNull(parent);
    }
}
