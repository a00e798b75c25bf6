package org.ispar.window.panels.view;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Text that is being typed. Its panel keeps it, so it outlives the field that shows it. */
public final class Draft {
    /** The field that shows a draft. */
    public interface Editor {
        void replace(String text);

        void setFocused(boolean focused);
    }

    /** Keys that a panel may give a meaning of its own. */
    public enum Key {
        UP,
        DOWN,
        TAB,
        ESCAPE
    }

    private final int maxLength;
    private final boolean isSecret;
    private final Map<Key, Runnable> keys = new EnumMap<>(Key.class);
    private String text = "";
    private @Nullable Editor editor;
    private boolean wantsFocus;

    private Draft(int maxLength, boolean isSecret) {
        this.maxLength = maxLength;
        this.isSecret = isSecret;
    }

    public static Draft of(int maxLength) {
        return new Draft(maxLength, false);
    }

    /** Shown as dots, and never copied. */
    public static Draft secret(int maxLength) {
        return new Draft(maxLength, true);
    }

    public int maxLength() {
        return maxLength;
    }

    public boolean isSecret() {
        return isSecret;
    }

    public String text() {
        return text;
    }

    public void set(String replacement) {
        text = replacement;
        if (editor != null) {
            editor.replace(replacement);
        }
    }

    public void on(Key key, Runnable action) {
        keys.put(key, action);
    }

    public boolean hasMeaningFor(Key key) {
        return keys.containsKey(key);
    }

    public void press(Key key) {
        var action = keys.get(key);
        if (action != null) {
            action.run();
        }
    }

    /** Takes the keyboard at once or, if no field shows it yet, as soon as one does. */
    public void focus() {
        wantsFocus = editor == null;
        if (editor != null) {
            editor.setFocused(true);
        }
    }

    public void blur() {
        wantsFocus = false;
        if (editor != null) {
            editor.setFocused(false);
        }
    }

    /** For the editor: the player has changed the text. */
    public void typed(String now) {
        text = now;
    }

    /** For the editor, as it comes on the stage. */
    public void attach(Editor field) {
        editor = field;
        field.replace(text);
        if (wantsFocus) {
            focus();
        }
    }

    public void detach(Editor field) {
        if (field.equals(editor)) {
            editor = null;
        }
    }
}
