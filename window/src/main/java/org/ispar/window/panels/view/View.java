package org.ispar.window.panels.view;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.window.scene.Likeness;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** What a panel shows. {@link Views} has short ways to make each kind. */
public sealed interface View {
    /** As a width: a share of the room that is left. */
    float GROW = -1;

    /** As a width or a height: what the content needs. */
    float NATURAL = 0;

    /** Takes a share of the room that its row leaves. */
    default View grow() {
        return new Sized(this, GROW, NATURAL);
    }

    default View wide(float width) {
        return new Sized(this, width, NATURAL);
    }

    default View with(MouseActions mouse) {
        return new Handled(this, mouse);
    }

    /** How text lies in its room. What doesn't fit on an unwrapped line ends in an ellipsis. */
    enum Flow {
        LEFT,
        CENTRE,
        RIGHT,
        WRAP,
        WRAP_CENTRED
    }

    /** What lies behind a box. */
    enum Surface {
        NONE,
        WELL,
        ROW,
        CHOSEN_ROW
    }

    /** A line or a paragraph, never read as markup. */
    record Text(String text, TextStyle face, ThemeColour colour, Flow flow) implements View {
        public Text in(ThemeColour other) {
            return new Text(text, face, other, flow);
        }

        public Text in(TextStyle other) {
            return new Text(text, other, colour, flow);
        }

        public Text flowing(Flow other) {
            return new Text(text, face, colour, other);
        }

        public Text wrapped() {
            return flowing(Flow.WRAP);
        }
    }

    /** Also a tab or a switch, which is lit while it is chosen. */
    record Button(
            String label, boolean isSmall, boolean isChosen, boolean isEnabled, Runnable press)
            implements View {
        public Button small() {
            return new Button(label, true, isChosen, isEnabled, press);
        }

        public Button chosen(boolean chosen) {
            return new Button(label, isSmall, chosen, isEnabled, press);
        }

        public Button enabled(boolean enabled) {
            return new Button(label, isSmall, isChosen, enabled, press);
        }
    }

    /** A bar, filled from 0 to 1. With a setter it is a slider. */
    record Bar(
            String label,
            String value,
            double fraction,
            ThemeColour colour,
            @Nullable DoubleConsumer setter)
            implements View {
        public Bar sliding(DoubleConsumer onSlide) {
            return new Bar(label, value, fraction, colour, onSlide);
        }
    }

    /**
     * A square for an icon.
     *
     * @param caption what belongs in it, shown while it is empty
     * @param key the key that uses it, shown in its corner
     */
    record Slot(@Nullable SlotContent tile, String caption, String key) implements View {}

    /** A line to type in or, with more lines than one, a page. */
    record Field(Draft draft, String hint, int lines, Runnable enter) implements View {}

    /** Children in rows of so many. */
    record Box(int columns, float gap, Surface surface, List<View> children) implements View {
        public Box gap(float between) {
            return new Box(columns, between, surface, children);
        }

        public Box on(Surface other) {
            return new Box(columns, gap, other, children);
        }
    }

    /** A fixed height of something taller. One that follows stays at the end as that grows. */
    record Scroll(View content, float height, boolean follows) implements View {}

    /**
     * A fixed height of lines that wrap, stay at their end as more come, and can be selected and
     * copied.
     */
    record Transcript(
            List<Paragraph> lines, boolean showsTimes, float height, Consumer<String> nameClicked)
            implements View {
        public Transcript tall(float other) {
            return new Transcript(lines, showsTimes, other, nameClicked);
        }
    }

    /**
     * A fixed height of one or more rows that are alike in size. Only those in view are asked for.
     */
    record LongList(int count, IntFunction<View> row, float height) implements View {}

    /**
     * Blips around the player, who faces up. They are placed in metres east and north of {@code
     * centre}.
     */
    record Radar(Position centre, float range, List<Blip> blips, Consumer<ObjectGuid> pick)
            implements View {}

    /** One thing on the radar. */
    record Blip(ObjectGuid guid, float east, float north, ThemeColour colour, boolean isSelected) {}

    /** A map of a fixed height, as wide as its room. */
    record Chart(MapContent content, MapMouse mouse, float height) implements View {}

    /** A figure in 3D, which dragging turns. */
    record Figure(Likeness likeness, float width, float height, Pose pose) implements View {
        /** How it stands until it is dragged. */
        public enum Pose {
            STILL,
            TURNING,
            CLOSE_UP
        }
    }

    /** A view with a width or a height of its own. */
    record Sized(View view, float width, float height) implements View {}

    /** A view that answers to the mouse. */
    record Handled(View view, MouseActions mouse) implements View {}
}
