package org.ispar.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BiConsumer;
import java.util.function.Function;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The encodings that all messages share, against ACE's own writers. */
class PrimitivesTest {
    private static final int ICONS = 0x06000000;

    @Test
    void packedWordsAreAsAceWritesThem() {
        check("packedDword", JsonNode::asInt, WireReader::packed, WireWriter::packed);
    }

    @Test
    void packedIdsAreAsAceWritesThem() {
        check(
                "packedIcon",
                value -> DataId.parse(value.asString()),
                in -> in.packedId(ICONS),
                (out, id) -> out.packedId(id, ICONS));
    }

    @Test
    void stringsAreAsAceWritesThem() {
        check("string16", JsonNode::asString, WireReader::string, WireWriter::string);
    }

    private static <T> void check(
            String kind,
            Function<JsonNode, T> parse,
            Function<WireReader, T> read,
            BiConsumer<WireWriter, T> write) {
        assertThat(TestData.json(TestData.ace("primitives.json")).get(kind).valueStream())
                .isNotEmpty()
                .allSatisfy(vector -> {
                    var value = parse.apply(vector.get("value"));
                    var bytes = Hex.bytes(vector.get("bytes").asString());
                    var in = new WireReader(bytes);
                    var out = new WireWriter();
                    write.accept(out, value);

                    assertThat(read.apply(in)).isEqualTo(value);
                    assertThat(in.remaining()).isZero();
                    assertThat(out.toArray()).isEqualTo(bytes);
                });
    }
}
