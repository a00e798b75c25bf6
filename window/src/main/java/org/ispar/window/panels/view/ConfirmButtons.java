package org.ispar.window.panels.view;

import org.jspecify.annotations.Nullable;

/** Buttons for what can't be undone: the first press only asks for a second. */
public final class ConfirmButtons {
    private @Nullable Object armed;

    /** The subject tells this button from the others. */
    public View.Button button(Object subject, String label, Runnable action) {
        boolean isArmed = subject.equals(armed);
        return Views.button(
                        isArmed ? "Sure?" : label,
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
