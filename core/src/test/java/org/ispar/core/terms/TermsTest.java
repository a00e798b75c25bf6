package org.ispar.core.terms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Properties;
import java.util.stream.Stream;
import org.ispar.core.value.Named;
import org.ispar.core.wire.terms.CharacterError;
import org.ispar.core.wire.terms.Sentences;
import org.junit.jupiter.api.Test;

class TermsTest {
    @Test
    void aVitalKnowsItsOtherForm() {
        assertThat(Stream.of(Vital.STAMINA, Vital.MAX_STAMINA))
                .allSatisfy(vital -> {
                    assertThat(vital.maximum()).isSameAs(Vital.MAX_STAMINA);
                    assertThat(vital.current()).isSameAs(Vital.STAMINA);
                });
        assertThat(Vital.NONE.current()).isSameAs(Vital.NONE);
    }

    @Test
    void anErrorIsWordedByTheTableOrElseByItsName() {
        assertThat(WeenieError.STUCK.sentence()).isEqualTo("That can't be picked up.");
        assertThat(WeenieError.YOURE_TOO_BUSY.sentence()).isEqualTo("You're too busy.");
        assertThat(CharacterError.of(21).sentence()).isEqualTo("The server is full or closed.");
        assertThat(WeenieError.of(0x7777).sentence())
                .isEqualTo("The server gave the unknown code 0x7777.");
    }

    @Test
    void theServersTextFillsTheGapAndIsNeverLostOrObeyed() {
        assertThat(WeenieError.SOMEONE_IS_AT_FULL_HEALTH.sentence("$1 {x} \\"))
                .isEqualTo("$1 {x} \\ needs no healing.");
        assertThat(WeenieError.SOMEONE_IS_AT_FULL_HEALTH.sentence())
                .isEqualTo("The patient needs no healing.");
        assertThat(Named.all(WeenieError.class))
                .allSatisfy(error -> {
                    assertThat(error.sentence("Brenna")).containsOnlyOnce("Brenna");
                    assertThat(error.sentence()).matches("[A-Z][^{}_]+");
                });
    }

    @Test
    void everyWordedSentenceBelongsToOneCode() throws IOException {
        var worded = new Properties();
        try (var file = Sentences.class.getResourceAsStream("sentences.properties")) {
            worded.load(file);
        }

        assertThat(
                        Stream.concat(
                                        Named.all(WeenieError.class).stream(),
                                        Named.all(CharacterError.class).stream())
                                .map(Named::toString))
                .doesNotHaveDuplicates()
                .containsAll(worded.stringPropertyNames());
    }
}
