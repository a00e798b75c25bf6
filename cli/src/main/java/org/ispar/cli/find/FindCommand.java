package org.ispar.cli.find;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Streams;
import org.ispar.commands.find.SavedInventories;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.line.Reply;
import org.ispar.commands.text.Line;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ispar find}. */
@Command(
        description = "Find a thing on any character that you have played, with nobody logged in.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar find steel salvage",
            "  ispar find ring \"epic strength\" --json",
            "  ispar find --forget Old Mule"
        })
public final class FindCommand implements Callable<Integer> {
    private final Streams streams;

    @Parameters(
            paramLabel = "WORDS",
            arity = "1..*",
            description = "Words of a thing's name or appraisal. Quotes keep them together.")
    List<String> words = List.of();

    @Option(names = "--json", description = "Give the result as one line of JSON.")
    boolean json;

    @Option(
            names = "--forget",
            description = "Delete what is saved of the character that WORDS name, on any server.")
    boolean forget;

    public FindCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        var saved = new SavedInventories(streams.folders().settings());
        var reply = forget ? forget(saved) : find(saved);
        if (json) {
            streams.out().println(JsonLines.text(reply.json()));
        } else {
            reply.text().get().stream().map(Line::text).forEach(streams.out()::println);
        }
        return 0;
    }

    private Reply find(SavedInventories saved) {
        var found = saved.find(words);
        found.problems().forEach(streams::warn);
        return found.reply(Instant.now());
    }

    private Reply forget(SavedInventories saved) throws IOException {
        var name = String.join(" ", words);
        var files = saved.forget(name);
        if (files.isEmpty()) {
            throw new Failure("no character called '" + name + "' is saved.");
        }
        return Reply.saying(
                files.stream().map(file -> "Deleted " + file).collect(Collectors.joining("\n")));
    }
}
