package org.ispar.core.mapping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContentIdTest {
    private static final String CANONICAL = "550e8400-e29b-41d4-a716-446655440000";

    @Test
    void spaceAndLetterCaseDoNotChangeTheIdentity() {
        var typed = ContentId.parse(" \t550E8400-E29B-41D4-A716-446655440000\r\n").orElseThrow();

        assertThat(typed).isEqualTo(new ContentId(CANONICAL)).hasToString(CANONICAL);
        assertThat(typed).isNotEqualTo(new ContentId(CANONICAL.replace('5', '6')));
    }

    @Test
    void onlyTheShapeIsCheckedNotTheVersionOrVariant() {
        assertThat(ContentId.parse("00000000-0000-0000-0000-000000000000"))
                .isInstanceOf(Parsed.Valid.class);
        assertThat(ContentId.parse("ffffffff-ffff-ffff-ffff-ffffffffffff"))
                .isInstanceOf(Parsed.Valid.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " ",
                "1-1-1-1-1",
                "550e8400e29b41d4a716446655440000",
                "{550e8400-e29b-41d4-a716-446655440000}",
                "550e8400-e29b-41d4-a716-44665544000g",
                "550e8400-e29b-41d4-a716-4466554400000",
                "５50e8400-e29b-41d4-a716-446655440000"
            })
    void malformedTextIsKeptForAReportAndIsNoId(String text) {
        var parsed = ContentId.parse(text);

        assertThat(parsed)
                .isEqualTo(
                        new Parsed.Malformed<>(
                                text,
                                "'"
                                        + text
                                        + "' is not a content id: give hex digits in groups of 8-4-4-4-12"));
        assertThatIllegalArgumentException().isThrownBy(parsed::orElseThrow);
        assertThatIllegalArgumentException().isThrownBy(() -> new ContentId(text));
    }
}
