package org.ispar.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.Arrays;
import java.util.stream.Stream;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.practice.worldfile.WorldFileException;
import org.junit.jupiter.params.provider.MethodSource;

class WorldFileFuzzTest {
    private static final Allowance ALLOWANCE = new Allowance(4 << 20, 32 << 10);

    /** The built-in world: whole, and in short runs of paragraphs after its head. */
    static Stream<byte[]> seeds() {
        var text = WorldFile.builtInText();
        var parts = text.split("\n\n");
        var seeds = Stream.<String>builder().add(text);
        for (int from = 0; from < parts.length; from += 6) {
            seeds.add(
                    "schema = 1\n"
                            + String.join(
                                    "\n",
                                    Arrays.copyOfRange(
                                            parts, from, Math.min(parts.length, from + 6))));
        }
        return seeds.build().map(seed -> seed.getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest
    void anyFileIsAWorldOrAListOfMistakes(byte[] input) throws Throwable {
        ALLOWANCE.check(
                input.length,
                () -> {
                    try {
                        WorldFile.parse("world.toml", input);
                    } catch (WorldFileException refusal) {
                        assertThat(refusal.lines()).isNotEmpty();
                    }
                });
    }
}
