package org.ispar.core.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerEntryIdTest {
    @Test
    void equalNumbersInTheCreatureAndGameobjectNamespacesDiffer() {
        assertThat(new ServerEntryId("creature", 7))
                .isNotEqualTo(new ServerEntryId("gameobject", 7));
    }

    @Test
    void theNamespaceIsTrimmedAndLowerCased() {
        assertThat(new ServerEntryId(" Creature ", 7))
                .isEqualTo(new ServerEntryId("creature", 7))
                .hasToString("creature:7");
    }

    @Test
    void aKeyReadsBackEvenWithAColonInItsNamespace() {
        var entry = new ServerEntryId("ace:weenie", Long.MAX_VALUE);

        assertThat(ServerEntryId.parse(entry.toString()).orElseThrow()).isEqualTo(entry);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "7",
                ":7",
                " :7",
                "weenie:",
                "weenie:0",
                "weenie:-1",
                "weenie:x",
                "weenie:9223372036854775808"
            })
    void aMalformedKeyIsKeptForAReport(String key) {
        assertThat(ServerEntryId.parse(key))
                .isInstanceOfSatisfying(
                        Parsed.Malformed.class,
                        malformed -> assertThat(malformed.input()).isEqualTo(key));
    }

    @Test
    void aBlankNamespaceOrAnEntryBelowOneIsMalformed() {
        assertThat(ServerEntryId.parse(" ", 1)).isInstanceOf(Parsed.Malformed.class);
        assertThat(ServerEntryId.parse("weenie", 0)).isInstanceOf(Parsed.Malformed.class);
        assertThat(ServerEntryId.parse("weenie", 1)).isInstanceOf(Parsed.Valid.class);
    }
}
