package org.ispar.client.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchBudgetTest {
    @ParameterizedTest
    @ValueSource(doubles = {10, Passage.LAST_RESORT + 10, Double.POSITIVE_INFINITY})
    void neitherALastResortNorTheLackOfAnyWayAddsToTheAllowance(double metresToGo) {
        var budget = new SearchBudget(1_000);
        budget.reached(metresToGo, 0);

        budget.spend(1_201);

        assertThat(budget.isSpent(false)).isTrue();
    }
}
