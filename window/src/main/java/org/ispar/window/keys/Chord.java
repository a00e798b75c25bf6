package org.ispar.window.keys;

import com.badlogic.gdx.Input;
import java.util.Optional;

/**
 * A key with its modifiers, written like {@code Ctrl+1}.
 *
 * @param key one of {@link Input.Keys}
 */
public record Chord(int key, boolean control, boolean alt, boolean shift) {
    public static Chord of(int key) {
        return new Chord(key, false, false, false);
    }

    /**
     * Empty if the text names no key. Keys are named as {@link Input.Keys#toString(int)} names
     * them.
     */
    public static Optional<Chord> parse(String text) {
        var name = text.strip().replaceFirst("^((Ctrl|Alt|Shift)\\+)*", "");
        int key = Input.Keys.valueOf(name);
        return key <= 0
                ? Optional.empty()
                : Optional.of(
                        new Chord(
                                key,
                                text.contains("Ctrl+"),
                                text.contains("Alt+"),
                                text.contains("Shift+")));
    }

    @Override
    public String toString() {
        return (control ? "Ctrl+" : "")
                + (alt ? "Alt+" : "")
                + (shift ? "Shift+" : "")
                + Input.Keys.toString(key);
    }
}
