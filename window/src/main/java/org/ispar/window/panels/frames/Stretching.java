package org.ispar.window.panels.frames;

import java.util.ArrayList;
import org.ispar.window.panels.view.View;

/**
 * Makes a view taller or shorter through what scrolls in it: the tallest part of a column, and
 * every part of a row.
 */
final class Stretching {
    /** About three rows. */
    static final float SHORTEST = 60;

    private Stretching() {}

    /** The height of the part that would be stretched; 0 if there is none. */
    static float scrollingHeight(View view) {
        return switch (view) {
            case View.Scroll scroll -> scroll.height();
            case View.LongList list -> list.height();
            case View.Transcript transcript -> transcript.height();
            case View.Chart chart -> chart.height();
            case View.Handled handled -> scrollingHeight(handled.view());
            case View.Sized sized when sized.height() == View.NATURAL ->
                    scrollingHeight(sized.view());
            case View.Box box -> {
                float tallest = 0;
                for (var child : box.children()) {
                    tallest = Math.max(tallest, scrollingHeight(child));
                }
                yield tallest;
            }
            default -> 0;
        };
    }

    static View taller(View view, float by) {
        if (by == 0 || scrollingHeight(view) == 0) {
            return view;
        }
        return switch (view) {
            case View.Scroll scroll ->
                    new View.Scroll(scroll.content(), sum(scroll.height(), by), scroll.follows());
            case View.LongList list ->
                    new View.LongList(list.count(), list.row(), sum(list.height(), by));
            case View.Transcript transcript -> transcript.tall(sum(transcript.height(), by));
            case View.Chart chart ->
                    new View.Chart(chart.content(), chart.mouse(), sum(chart.height(), by));
            case View.Handled handled -> taller(handled.view(), by).with(handled.mouse());
            case View.Sized sized ->
                    new View.Sized(taller(sized.view(), by), sized.width(), sized.height());
            case View.Box box -> tallerBox(box, by);
            default -> view;
        };
    }

    private static View tallerBox(View.Box box, float by) {
        var children = new ArrayList<>(box.children());
        float tallest = scrollingHeight(box);
        int part = 0;
        while (scrollingHeight(children.get(part)) < tallest) {
            part++;
        }
        for (int i = 0; i < children.size(); i++) {
            if (i / box.columns() == part / box.columns()) {
                children.set(i, taller(children.get(i), by));
            }
        }
        return new View.Box(box.columns(), box.gap(), box.surface(), children);
    }

    private static float sum(float height, float by) {
        return Math.max(Math.min(height, SHORTEST), height + by);
    }
}
