package org.ispar.architecture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The components of messages and DAT records are keys in JSON, so renaming one breaks scripts. */
class FieldNamesTest {
    @Test
    void everyFieldKeepsItsName() throws IOException {
        var listed =
                Product.CLASSES.stream()
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method -> method.getName().equals("describeFields"))
                        .flatMap(method -> method.getRawParameterTypes().stream())
                        .filter(JavaClass::isRecord)
                        .map(record -> line(record.reflect()))
                        .sorted()
                        .toList();

        assertThat(listed)
                .as("the records of field-names.txt")
                .containsExactlyInAnyOrderElementsOf(pinned());
    }

    private static String line(Class<?> record) {
        return Arrays.stream(record.getRecordComponents())
                .map(RecordComponent::getName)
                .map(name -> " " + name)
                .collect(
                        Collectors.joining(
                                "",
                                record.getName().substring(record.getPackageName().length() + 1)
                                        + ":",
                                ""));
    }

    private static List<String> pinned() throws IOException {
        try (var file = FieldNamesTest.class.getResourceAsStream("field-names.txt")) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        }
    }
}
