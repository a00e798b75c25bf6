package org.ispar.window.panels.tools;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.text;

import com.badlogic.gdx.Input;
import java.util.ArrayList;
import java.util.Set;
import java.util.stream.IntStream;
import org.ispar.window.keys.Chord;
import org.ispar.window.keys.KeyAction;
import org.ispar.window.keys.KeyBindings;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** Every key action, and the way to give it another key. */
public final class KeysPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "keys", "Keys", PanelSpec.Kind.WINDOW, 440, PanelPosition.top(0, 80), "F1");
    private static final Set<Integer> MODIFIERS =
            Set.of(
                    Input.Keys.SHIFT_LEFT,
                    Input.Keys.SHIFT_RIGHT,
                    Input.Keys.CONTROL_LEFT,
                    Input.Keys.CONTROL_RIGHT,
                    Input.Keys.ALT_LEFT,
                    Input.Keys.ALT_RIGHT);
    private static final int KEYS_PER_ACTION = 2;

    private record Binding(KeyAction action, int index) {}

    private record Clash(Binding binding, Chord chord, KeyAction holder) {}

    private final KeyBindings keys;
    private @Nullable Clash clash;
    private @Nullable Binding awaited;

    public KeysPanel(KeyBindings keys) {
        this.keys = keys;
    }

    /**
     * Offered each key before anything else is: whether it took it. Escape changes nothing, and
     * Backspace unbinds.
     */
    public boolean take(Chord chord) {
        var binding = awaited;
        if (binding == null || MODIFIERS.contains(chord.key())) {
            return binding != null;
        }
        awaited = null;
        if (chord.key() != Input.Keys.ESCAPE && chord.key() != Input.Keys.UNKNOWN) {
            keys.boundTo(chord)
                    .filter(holder -> !holder.equals(binding.action()))
                    .ifPresentOrElse(
                            holder -> clash = new Clash(binding, chord, holder),
                            () -> bind(binding, chord));
        }
        return true;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public View view(WorldSnapshot world) {
        return column(
                list(340, keys.actions().stream().map(this::line).toList(), ""),
                clash != null
                        ? warning(clash)
                        : row(
                                faint(
                                                awaited == null
                                                        ? "Click a key to change it."
                                                        : "Backspace clears it; Escape keeps it.")
                                        .grow(),
                                button("Restore defaults", keys::restoreDefaults).small()));
    }

    @Override
    public void closed() {
        clash = null;
        awaited = null;
    }

    private void bind(Binding binding, Chord chord) {
        clash = null;
        var chords = new ArrayList<>(binding.action().chords());
        if (binding.index() < chords.size()) {
            chords.remove(binding.index());
        }
        if (chord.key() != Input.Keys.BACKSPACE && !chords.contains(chord)) {
            chords.add(Math.min(binding.index(), chords.size()), chord);
        }
        keys.rebind(binding.action(), chords);
    }

    private View warning(Clash asked) {
        return row(
                text(nameOf(asked.chord()) + " is the key for “" + asked.holder().label() + "”.")
                        .in(ThemeColour.BAD)
                        .wrapped()
                        .grow(),
                button("Take it", () -> bind(asked.binding(), asked.chord())).small(),
                button("Cancel", () -> clash = null).small());
    }

    /** libGDX calls Backspace "Delete", and Delete "Forward Delete". */
    private static String nameOf(Chord chord) {
        return chord.toString().replace("Forward Delete", "Del");
    }

    private View line(KeyAction action) {
        var buttons =
                IntStream.range(0, KEYS_PER_ACTION)
                        .mapToObj(index -> {
                            var binding = new Binding(action, index);
                            var name =
                                    index < action.chords().size()
                                            ? nameOf(action.chords().get(index))
                                            : "–";
                            return button(
                                            binding.equals(awaited) ? "Press a key" : name,
                                            () -> {
                                                awaited = binding;
                                                clash = null;
                                            })
                                    .small()
                                    .chosen(binding.equals(awaited))
                                    .wide(82);
                        })
                        .toList();
        return entry(false, text(action.label()).grow(), grid(KEYS_PER_ACTION, buttons));
    }
}
