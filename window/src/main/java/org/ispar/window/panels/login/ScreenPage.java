package org.ispar.window.panels.login;

import org.ispar.window.panels.view.View;
import org.ispar.window.panels.view.Views;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** One screen before play. */
interface ScreenPage {
    float NARROW = 380;
    float WIDE = 680;

    /** The trouble says why the last step failed, and goes near the buttons. */
    View view(@Nullable View trouble);

    /** It has just come into view. */
    default void open() {}

    /** Enter was pressed. Tells whether the page took it; if not, a field may. */
    default boolean confirm() {
        return false;
    }

    /** Escape was pressed. Tells whether the page has a way back of its own, and took it. */
    default boolean goBack() {
        return false;
    }

    /** Ispar's name, over the rest. */
    static View titled(float width, @Nullable View... rest) {
        return Views.column(
                        Views.text("Ispar")
                                .in(TextStyle.DISPLAY)
                                .in(ThemeColour.ACCENT)
                                .flowing(View.Flow.CENTRE),
                        Views.column(rest).gap(10))
                .gap(12)
                .wide(width);
    }

    /** A heading, over the rest. */
    static View headed(String heading, float width, @Nullable View... rest) {
        return Views.column(
                        Views.heading(heading).in(TextStyle.HEADING).flowing(View.Flow.CENTRE),
                        Views.column(rest).gap(10))
                .gap(14)
                .wide(width);
    }
}
