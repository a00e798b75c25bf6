package org.ispar.window.panels.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** The building blocks of panels. */
public final class Views {
    private static final float GAP = 6;

    private Views() {}

    public static View.Text text(String text) {
        return new View.Text(text, TextStyle.BODY, ThemeColour.TEXT, View.Flow.LEFT);
    }

    public static View.Text strong(String text) {
        return text(text).in(TextStyle.STRONG);
    }

    public static View.Text heading(String text) {
        return strong(text).in(ThemeColour.ACCENT);
    }

    public static View.Text faint(String text) {
        return text(text).in(TextStyle.SMALL).in(ThemeColour.FAINT);
    }

    /** A sentence that says why there is nothing to show, or what to do. */
    public static View.Text remark(String text) {
        return text(text).in(ThemeColour.FAINT).flowing(View.Flow.WRAP_CENTRED);
    }

    /** A name on the left and its value on the right. */
    public static View fact(String name, String value) {
        return row(text(name).in(ThemeColour.FAINT), text(value).flowing(View.Flow.RIGHT).grow());
    }

    public static View.Button button(String label, Runnable press) {
        return new View.Button(label, false, false, true, press);
    }

    /** A button for each choice, in rows of so many. */
    public static <T> View.Box tabs(
            int columns, List<T> choices, T chosen, Function<T, String> label, Consumer<T> choose) {
        return grid(
                columns,
                choices.stream()
                        .map(choice ->
                                button(label.apply(choice), () -> choose.accept(choice))
                                        .small()
                                        .chosen(choice.equals(chosen))
                                        .grow())
                        .toList());
    }

    /** A tab for each constant of an enum, in one row. */
    public static <E extends Enum<E>> View.Box tabs(E chosen, Consumer<E> choose) {
        var all = List.of(chosen.getDeclaringClass().getEnumConstants());
        return tabs(all.size(), all, chosen, Formats::title, choose);
    }

    /** A switch, which is lit while it is on. */
    public static View.Button toggle(String label, boolean isOn, Consumer<Boolean> set) {
        return button(label, () -> set.accept(!isOn)).small().chosen(isOn);
    }

    /** A field with a button beside it. Either hands over what was typed, and empties the field. */
    public static View form(Draft draft, String hint, String verb, Consumer<String> submit) {
        Runnable send =
                () -> {
                    var typed = draft.text().strip();
                    draft.set("");
                    draft.blur();
                    if (!typed.isEmpty()) {
                        submit.accept(typed);
                    }
                };
        return row(
                field(draft, hint, send).grow(),
                button(verb, send).enabled(!draft.text().isBlank()));
    }

    public static View.Bar bar(String label, String value, double fraction, ThemeColour colour) {
        return new View.Bar(label, value, fraction, colour, null);
    }

    public static View.Slot slot(@Nullable SlotContent tile) {
        return new View.Slot(tile, "", "");
    }

    public static View field(Draft draft, String hint, Runnable enter) {
        return new View.Field(draft, hint, 1, enter);
    }

    /** A field of a form, under its name. */
    public static View labelled(String name, View field) {
        return column(faint(name), field).gap(2);
    }

    /** Nulls are left out, here and in {@link #column}. */
    public static View.Box row(@Nullable View... children) {
        return new View.Box(Integer.MAX_VALUE, GAP, View.Surface.NONE, present(children));
    }

    public static View.Box column(@Nullable View... children) {
        return column(present(children));
    }

    public static View.Box column(List<? extends View> children) {
        return new View.Box(1, GAP, View.Surface.NONE, List.copyOf(children));
    }

    public static View.Box grid(int columns, List<? extends View> children) {
        return new View.Box(columns, 2, View.Surface.NONE, List.copyOf(children));
    }

    /** A row of a list, which lights up under the mouse. */
    public static View.Box entry(boolean isChosen, @Nullable View... children) {
        return row(children).on(isChosen ? View.Surface.CHOSEN_ROW : View.Surface.ROW);
    }

    /** Rows that scroll in a well, or a remark if there are none. */
    public static View list(float height, List<? extends View> rows, String ifNone) {
        return column(
                        scroll(
                                height,
                                rows.isEmpty()
                                        ? column(space(height / 2 - 20), remark(ifNone))
                                        : column(rows).gap(1)))
                .on(View.Surface.WELL);
    }

    /** The same for thousands of things, whose rows are alike in size. */
    public static <T> View longList(
            float height, List<T> things, Function<T, View> row, String ifNone) {
        return things.isEmpty()
                ? list(height, List.of(), ifNone)
                : column(
                                new View.LongList(
                                        things.size(),
                                        index -> row.apply(things.get(index)),
                                        height))
                        .on(View.Surface.WELL);
    }

    public static View scroll(float height, View content) {
        return new View.Scroll(content, height, false);
    }

    /** Takes up the rest of a row. */
    public static View spring() {
        return row().grow();
    }

    public static View space(float size) {
        return new View.Sized(row(), size, size);
    }

    private static List<View> present(@Nullable View[] children) {
        var present = new ArrayList<View>(children.length);
        for (var child : children) {
            if (child != null) {
                present.add(child);
            }
        }
        return present;
    }
}
