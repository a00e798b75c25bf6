package org.ispar.protocol.packet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.stream.IntStream;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ChecksumVectorsTest {
    private final JsonNode vectors = TestData.json(TestData.ace("primitives.json"));

    @Test
    void hashesAreThoseOfAce() {
        assertThat(vectors.get("hash32").values())
                .isNotEmpty()
                .allSatisfy(vector -> {
                    var bytes = HexFormat.of().parseHex("ff" + vector.get("bytes").asString());
                    assertThat(Hash32.of(bytes, 1, bytes.length - 1))
                            .isEqualTo(word(vector.get("hash")));
                });
    }

    @Test
    void keysAreThoseOfAce() {
        assertThat(vectors.get("isaac").values())
                .isNotEmpty()
                .allSatisfy(vector -> {
                    var keys =
                            IntStream.generate(new Isaac(word(vector.get("seed")))::next)
                                    .limit(1001)
                                    .toArray();
                    for (var key : vector.get("keys").properties()) {
                        assertThat(keys[Integer.parseInt(key.getKey())])
                                .isEqualTo(word(key.getValue()));
                    }
                });
    }

    private static int word(JsonNode hex) {
        return Long.decode(hex.asString()).intValue();
    }
}
