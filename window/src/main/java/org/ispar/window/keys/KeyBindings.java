package org.ispar.window.keys;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import org.ispar.commands.settings.SettingsFile;

/**
 * Every key action of the window. It hears the keys that the panels leave, and remembers what was
 * rebound. For one thread.
 */
public final class KeyBindings {
    private static final String PREFIX = "key.";
    private static final String SEPARATOR = " | ";

    private final SettingsFile settings;
    private final Executor disk;
    private final List<KeyAction> actions = new ArrayList<>();
    private final Set<Chord> chosen = new HashSet<>();
    private final Map<Integer, KeyAction> down = new HashMap<>();
    private final Map<String, String> rebound = new ConcurrentHashMap<>();

    public KeyBindings(SettingsFile settings, Executor disk) {
        this.settings = settings;
        this.disk = disk;
    }

    /**
     * Adds an action, with default keys such as {@code "I"}, {@code "F1"} or {@code "Ctrl+1"}. The
     * player's own choice beats them.
     */
    public KeyAction register(String id, String label, Runnable onPress, String... defaults) {
        if (actions.stream().anyMatch(action -> action.id().equals(id))) {
            throw new IllegalArgumentException("two key actions are called " + id);
        }
        var chords =
                Arrays.stream(defaults)
                        .map(text ->
                                Chord.parse(text)
                                        .orElseThrow(() ->
                                                new IllegalArgumentException(
                                                        "no key is called " + text)))
                        .toList();
        var action = new KeyAction(id, label, chords, onPress);
        settings.get(PREFIX + id)
                .ifPresent(saved ->
                        action.bind(
                                Arrays.stream(saved.split("\\|", -1))
                                        .flatMap(text -> Chord.parse(text).stream())
                                        .toList()));
        actions.add(action);
        if (settings.get(PREFIX + id).isPresent()) {
            chosen.addAll(action.chords());
        }
        // A default that a later version brings gives way to what the player has put on that key.
        for (var other : actions) {
            if (!Collections.disjoint(other.chords(), chosen)
                    && settings.get(PREFIX + other.id()).isEmpty()) {
                other.bind(
                        other.chords().stream().filter(chord -> !chosen.contains(chord)).toList());
            }
        }
        return action;
    }

    /** In the order of registration. */
    public List<KeyAction> actions() {
        return List.copyOf(actions);
    }

    /** Gives an action these keys, and takes them from any other. */
    public void rebind(KeyAction action, List<Chord> chords) {
        for (var other : actions) {
            if (!other.equals(action) && !Collections.disjoint(other.chords(), chords)) {
                bind(
                        other,
                        other.chords().stream().filter(chord -> !chords.contains(chord)).toList());
            }
        }
        bind(action, chords);
        // Each write saves the latest choices, so the order of two writes doesn't matter.
        disk.execute(() -> settings.update(values -> values.putAll(rebound)));
    }

    public void restoreDefaults() {
        actions.forEach(action -> action.bind(action.defaults()));
        rebound.clear();
        disk.execute(() ->
                settings.update(values ->
                        values.keySet()
                                .removeIf(key ->
                                        key.startsWith(PREFIX) && !rebound.containsKey(key))));
    }

    /**
     * Whether the key does anything. Shift is ignored where it has no meaning of its own, since it
     * is held to walk.
     */
    public boolean press(Chord chord) {
        var action =
                boundTo(chord)
                        .or(() ->
                                boundTo(
                                        new Chord(
                                                chord.key(), chord.control(), chord.alt(), false)));
        release(chord.key());
        action.ifPresent(found -> {
            down.put(chord.key(), found);
            found.press();
        });
        return action.isPresent();
    }

    public void release(int key) {
        var action = down.remove(key);
        if (action != null) {
            action.release();
        }
    }

    /** For when the keyboard goes elsewhere, and the releases with it. */
    public void releaseAll() {
        down.values().forEach(KeyAction::release);
        down.clear();
    }

    public Optional<KeyAction> boundTo(Chord chord) {
        return actions.stream().filter(action -> action.chords().contains(chord)).findFirst();
    }

    private void bind(KeyAction action, List<Chord> chords) {
        action.bind(chords);
        rebound.put(
                PREFIX + action.id(),
                chords.stream().map(Chord::toString).collect(Collectors.joining(SEPARATOR)));
    }
}
