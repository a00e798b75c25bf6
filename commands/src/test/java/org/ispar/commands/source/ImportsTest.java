package org.ispar.commands.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;

class ImportsTest {
    private static final List<String> MODULES =
            List.of("core", "world", "capture", "client", "macro", "commands");
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    @Test
    void aBotHasEveryPackageOfTheApiImported() throws IOException {
        var exported = new ArrayList<String>();
        for (var module : MODULES) {
            EXPORT.matcher(Files.readString(sources(module).resolve("module-info.java")))
                    .results()
                    .forEach(export -> exported.add(export.group(1)));
        }

        assertThat(SourceText.IMPORTED).containsExactlyInAnyOrderElementsOf(exported);
    }

    @Test
    void noTwoTypesOfTheApiShareAName() throws IOException {
        assertThat(typeNames()).doesNotHaveDuplicates();
    }

    /** Under {@code import module} such a name is ambiguous, which docs/bots.md has to say. */
    @Test
    void onlyAttributeIsAlsoANameInJavaBase() throws IOException {
        var base = Object.class.getModule();
        var packages = base.getPackages().stream().filter(base::isExported).toList();

        assertThat(typeNames())
                .filteredOn(name ->
                        packages.stream()
                                .map(each -> Class.forName(base, each + "." + name))
                                .anyMatch(type ->
                                        type != null && Modifier.isPublic(type.getModifiers())))
                .containsExactly("Attribute");
    }

    private static List<String> typeNames() throws IOException {
        var names = new ArrayList<String>();
        for (var name : SourceText.IMPORTED) {
            try (var files =
                    Files.list(sources(name.split("\\.")[2]).resolve(name.replace('.', '/')))) {
                files.map(file -> file.getFileName().toString())
                        .filter(file -> file.matches("[A-Z].*"))
                        .forEach(file -> names.add(file.replace(".java", "")));
            }
        }

        return names;
    }

    private static Path sources(String module) {
        return TestData.projectRoot().resolve(module).resolve("src/main/java");
    }
}
