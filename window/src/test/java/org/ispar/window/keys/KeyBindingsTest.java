package org.ispar.window.keys;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ispar.commands.settings.SettingsFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyBindingsTest {
    @TempDir Path folder;
    private final List<String> pressed = new ArrayList<>();

    @Test
    void aReboundKeyLeavesItsOldActionAndIsRemembered() {
        var keys = keys();
        keys.rebind(keys.actions().getFirst(), List.of(Chord.parse("Ctrl+1").orElseThrow()));

        var later = keys();
        later.press(new Chord(Input.Keys.NUM_1, true, false, false));

        assertThat(later.press(Chord.of(Input.Keys.W))).isFalse();
        assertThat(pressed).containsExactly("forward");
        assertThat(later.actions().getLast().chords()).isEmpty();
    }

    @Test
    void aNewDefaultGivesWayToThePlayersOwnChoice() {
        var keys = keys();
        keys.rebind(keys.actions().getLast(), List.of(Chord.of(Input.Keys.J)));

        var later = keys();
        var added = later.register("new", "New", () -> {}, "J", "K");

        assertThat(added.chords()).containsExactly(Chord.of(Input.Keys.K));
    }

    @Test
    void theDefaultsCanBeRestored() {
        var keys = keys();
        keys.rebind(keys.actions().getFirst(), List.of());
        keys.restoreDefaults();

        assertThat(keys().actions().getFirst().chords())
                .map(Chord::toString)
                .containsExactly("W", "Up");
    }

    @Test
    void anActionIsHeldUntilItsLastKeyIsUp() {
        var keys = keys();
        keys.press(new Chord(Input.Keys.W, false, false, true));
        keys.press(Chord.of(Input.Keys.UP));
        keys.release(Input.Keys.UP);
        assertThat(keys.actions().getFirst().isHeld()).isTrue();

        keys.release(Input.Keys.W);
        assertThat(keys.actions().getFirst().isHeld()).isFalse();
    }

    @Test
    void everyKeyCanBeWrittenAndReadAgain() {
        IntStream.rangeClosed(1, Input.Keys.MAX_KEYCODE)
                .filter(key -> Input.Keys.toString(key) != null)
                .mapToObj(key -> new Chord(key, true, false, true))
                .forEach(chord ->
                        assertThat(Chord.parse(chord.toString()).map(Chord::toString))
                                .contains(chord.toString()));
    }

    private KeyBindings keys() {
        var keys =
                new KeyBindings(
                        new SettingsFile(folder.resolve("window.json"), pressed::add),
                        Runnable::run);
        keys.register("forward", "Forward", () -> pressed.add("forward"), "W", "Up");
        keys.register("slot", "Slot", () -> pressed.add("slot"), "Ctrl+1");
        return keys;
    }
}
