package org.ispar.window.panels.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ispar.window.panels.view.Paragraph;
import org.ispar.window.theme.ThemeColour;
import org.junit.jupiter.api.Test;

/** Every character is one unit wide. */
class WrappedLinesTest {
    private static final Paragraph FIRST =
            new Paragraph(1, "20:00:01", "[Trade] Ann Lee says hi", ThemeColour.TEXT, "Ann Lee", 8);
    private static final Paragraph SECOND =
            new Paragraph(2, "20:00:02", "abcdefghijklmno", ThemeColour.TEXT, "", 0);

    private final WrappedLines lines = new WrappedLines(_ -> 1);

    @Test
    void aRowBreaksAfterASpaceOrWithinAWordThatIsTooLong() {
        lines.set(List.of(FIRST, SECOND), 12);

        assertThat(lines.rows())
                .extracting(WrappedLines.Row::text)
                .containsExactly("[Trade] Ann ", "Lee says hi", "abcdefghijkl", "mno");
    }

    @Test
    void aNameCanBeClickedOnBothItsRowsAndNowhereElse() {
        lines.set(List.of(FIRST, SECOND), 12);

        assertThat(lines.nameAt(0, 8.5f)).contains("Ann Lee");
        assertThat(lines.nameAt(1, 2.5f)).contains("Ann Lee");
        assertThat(lines.nameAt(0, 7.5f)).isEmpty();
        assertThat(lines.nameAt(1, 3.5f)).isEmpty();
        assertThat(lines.nameAt(2, 0)).isEmpty();
        assertThat(lines.nameAt(9, 0)).isEmpty();
    }

    @Test
    void aCopyHasTheLinesAsTheyWereSaidAndATimeForEachWholeStart() {
        lines.set(List.of(FIRST, SECOND), 12);

        assertThat(lines.between(lines.caretAt(0, 8), lines.caretAt(3, 1), true))
                .isEqualTo("Ann Lee says hi\n20:00:02 abcdefghijklm");
        assertThat(lines.between(lines.caretAt(-1, 5), lines.caretAt(9, 0), false))
                .isEqualTo(FIRST.text() + "\n" + SECOND.text());
    }

    @Test
    void itCountsTheRowsThatGoFromTheTopSoThatAReaderKeepsTheirPlace() {
        lines.set(List.of(FIRST), 12);

        assertThat(lines.set(List.of(SECOND), 12)).isEqualTo(2);
        assertThat(lines.rows()).extracting(WrappedLines.Row::paragraph).containsOnly(SECOND);
    }
}
