package org.ispar.window.panels;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.window.panels.view.View;

/** Finds the parts of a screen's view. */
public final class ViewSearch {
    private ViewSearch() {}

    public static View.Field field(View view, String hint) {
        return all(view, View.Field.class)
                .filter(field -> field.hint().equals(hint))
                .findFirst()
                .orElseThrow();
    }

    /** The first with a label that follows a text, such as its row's name. */
    public static View.Button button(View view, String after, String label) {
        return leaves(view)
                .dropWhile(leaf ->
                        !after.isEmpty()
                                && !(leaf instanceof View.Text text && text.text().equals(after)))
                .filter(leaf ->
                        leaf instanceof View.Button button && button.label().startsWith(label))
                .map(View.Button.class::cast)
                .findFirst()
                .orElseThrow(
                        () -> new AssertionError("no " + label + " in " + leaves(view).toList()));
    }

    public static <T extends View> Stream<T> all(View view, Class<T> kind) {
        return leaves(view).filter(kind::isInstance).map(kind::cast);
    }

    private static Stream<View> leaves(View view) {
        return switch (view) {
            case View.Sized sized -> leaves(sized.view());
            case View.Handled handled -> leaves(handled.view());
            case View.Scroll scroll -> leaves(scroll.content());
            case View.LongList list ->
                    IntStream.range(0, list.count())
                            .mapToObj(list.row())
                            .flatMap(ViewSearch::leaves);
            case View.Box box -> box.children().stream().flatMap(ViewSearch::leaves);
            default -> Stream.of(view);
        };
    }
}
