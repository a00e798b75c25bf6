package org.ispar.cli;

import org.ispar.cli.io.Streams;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code ispar completion}. */
@Command(
        description = "Print a completion script for bash and zsh.",
        footerHeading = "%nExample:%n",
        footer = "  source <(ispar completion)")
final class CompletionCommand implements Runnable {
    private final Streams streams;

    CompletionCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void run() {
        streams.out()
                .print(AutoComplete.bash("ispar", new Main(streams).commandLine(_ -> true)) + "\n");
    }
}
