package org.ispar.examples;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.commands.source.BotProgram;
import org.ispar.testkit.PracticeWorld;
import org.ispar.testkit.ServerObject;

/** Finds the examples, and runs them as {@code ispar run} does. */
final class Examples {
    private Examples() {}

    static Path file(String name) {
        return Path.of(System.getProperty("ispar.root"), "examples", name);
    }

    static void run(PracticeWorld world, String name, String... arguments) throws Exception {
        var program = BotProgram.compile(file(name));
        world.run(() -> program.run(List.of(arguments)));
    }

    static ServerObject named(PracticeWorld world, String name) {
        return world.objects().stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** How many of a thing the server has directly in a container or a character's main pack. */
    static int count(PracticeWorld world, String holder, String thing) {
        return named(world, holder).contents().stream()
                .flatMap(guid ->
                        Stream.concat(
                                Stream.of(guid),
                                world.object(guid).orElseThrow().contents().stream()))
                .map(guid -> world.object(guid).orElseThrow())
                .filter(object -> object.name().equals(thing))
                .mapToInt(ServerObject::stackSize)
                .sum();
    }
}
