package org.ispar.dat.record.magic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class AccountTapersTest {
    @ParameterizedTest
    @CsvFileSource(resources = "account-tapers.tsv", delimiter = '\t')
    void anAccountGetsTheTapersThatAceGivesIt(
            int version, String account, String formula, String expected) {
        assertThat(AccountTapers.putInto(numbers(formula), version, account))
                .isEqualTo(numbers(expected));
    }

    @Test
    void aFormulaTooShortForItsVersionStaysAsItIs() {
        for (int version = 1; version <= 3; version++) {
            assertThat(AccountTapers.putInto(List.of(), version, "mage")).isEmpty();
            assertThat(AccountTapers.putInto(List.of(1, 7), version, "mage")).containsExactly(1, 7);
        }
    }

    private static List<Integer> numbers(String words) {
        return Stream.of(words.split(" ")).map(Integer::valueOf).toList();
    }
}
