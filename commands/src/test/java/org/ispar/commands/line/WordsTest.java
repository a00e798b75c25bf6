package org.ispar.commands.line;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
    @Test
    void commasPartThingsButNotThousands() {
        assertThat(new Words("1,000 arrow,apple, pear,", "").betweenCommas())
                .map(Words::name)
                .containsExactly("1,000 arrow", "apple", "pear");
    }

    @Test
    void quotesGroupWordsButAnApostropheIsPartOfAName() {
        assertThat(words("\"Oak Chest\"  Drum's 'Gem of Ages' \"open").list())
                .containsExactly("Oak Chest", "Drum's", "Gem of Ages", "\"open");
    }

    @Test
    void aKeywordSplitsAtItsLastUnquotedUse() {
        var halves = words("Portal to Town to \"Key to Home\"").split("to");

        assertThat(halves.before().name()).isEqualTo("Portal to Town");
        assertThat(halves.after().name()).isEqualTo("Key to Home");
    }

    @Test
    void freeTextKeepsItsSpacesQuotesAndBackslashes() {
        assertThat(words("he said  \"no\" \\o/").text()).isEqualTo("he said  \"no\" \\o/");
        assertThat(words("\"all of it\"").text()).isEqualTo("all of it");
    }

    @Test
    void missingWordsShowTheUsage() {
        assertThatThrownBy(() -> words("apple in").split("in")).hasMessage("usage: put X in Y");
        assertThatThrownBy(() -> words("\"\"").name()).hasMessage("usage: put X in Y");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "-1", "1e3", "0,5", "61", "٣"})
    void onlyAPlainNumberInRangeIsANumber(String typed) {
        assertThatThrownBy(() -> words(typed).number("The time", 60))
                .hasMessageContaining("from 0 to 60")
                .hasMessageContaining(typed);
    }

    private static Words words(String text) {
        return new Words(text, "put X in Y");
    }
}
