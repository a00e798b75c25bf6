package org.ispar.window.panels.widgets;

import com.badlogic.gdx.scenes.scene2d.ui.Table;

/** Lays a table out anew. */
public final class Relayout {
    private Relayout() {}

    /**
     * Emptying a table takes the keyboard from a field in it, whatever it is told. The field gets
     * it back if it is put back, or the rest of a word would run as the game's keys.
     */
    public static void keepingFocus(Table table, Runnable fill) {
        var stage = table.getStage();
        var focus = stage == null ? null : stage.getKeyboardFocus();
        table.clearChildren(false);
        fill.run();
        if (stage != null && focus != null && focus.getStage() != null) {
            stage.setKeyboardFocus(focus);
        }
    }
}
