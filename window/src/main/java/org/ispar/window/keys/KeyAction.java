package org.ispar.window.keys;

import java.util.List;

/** Something that a key does, at its press or for as long as it is held. */
public final class KeyAction {
    private final String id;
    private final String label;
    private final List<Chord> defaults;
    private final Runnable onPress;
    private List<Chord> chords;
    private int keysDown;

    KeyAction(String id, String label, List<Chord> defaults, Runnable onPress) {
        this.id = id;
        this.label = label;
        this.defaults = defaults;
        this.onPress = onPress;
        this.chords = defaults;
    }

    /** Its name in the settings, such as {@code move.forward}. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public List<Chord> chords() {
        return chords;
    }

    public List<Chord> defaults() {
        return defaults;
    }

    public boolean isHeld() {
        return keysDown > 0;
    }

    void bind(List<Chord> chosen) {
        chords = List.copyOf(chosen);
    }

    void press() {
        keysDown++;
        onPress.run();
    }

    void release() {
        keysDown--;
    }
}
