package org.ispar.window.panels.view;

import org.jspecify.annotations.Nullable;

/** Buttons for what can't be undone: the first press only asks for a second. */
public final class ConfirmButtons {
    private static final String QUESTION = "Sure?";

    private @Nullable Object armed;

    /** Whether a button with this label waits for its second press. */
    public static boolean isQuestion(String label) {
        return label.equals(QUESTION);
    }

    /** The subject tells this button from the others. */
    public View.Button button(Object subject, String label, Runnable action) {
        boolean isArmed = subject.equals(armed);
        return Views.button(
                        isArmed ? QUESTION : label,
                        () -> {
                            armed = isArmed ? null : subject;
                            if (isArmed) {
                                action.run();
                            }
                        })
                .chosen(isArmed);
    }

    public void reset() {
        armed = null;
    }
}
