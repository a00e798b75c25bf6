package org.ispar.architecture;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A search for a class's name should find one class. */
class ClassNamesTest {
    private static final Path ROOT = Path.of(System.getProperty("ispar.root"));
    private static final Pattern MODULE = Pattern.compile("<module>(.+)</module>");

    /** Each is an event of the API and the name of a message in JSON, so neither can change. */
    private static final Set<String> FROZEN = Set.of("DamageDealt.java", "DamageTaken.java");

    @Test
    void noTwoClassesHaveOneName() throws IOException {
        var byName =
                mainSources().stream().collect(groupingBy(file -> file.getFileName().toString()));

        assertThat(byName).containsKeys("World.java", "WireProcessor.java");
        assertThat(byName.entrySet())
                .as("names that occur too often")
                .filteredOn(
                        name -> name.getValue().size() > (FROZEN.contains(name.getKey()) ? 2 : 1))
                .isEmpty();
    }

    private static List<Path> mainSources() throws IOException {
        var sources = new ArrayList<Path>();
        for (var module :
                MODULE.matcher(Files.readString(ROOT.resolve("pom.xml"))).results().toList()) {
            var folder = ROOT.resolve(module.group(1)).resolve("src/main/java");
            if (Files.isDirectory(folder)) {
                try (var files = Files.walk(folder)) {
                    files.filter(file -> file.getFileName().toString().matches("\\w+\\.java"))
                            .forEach(sources::add);
                }
            }
        }
        return sources;
    }
}
