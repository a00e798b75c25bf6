package org.ispar.window.panels.widgets;

import com.badlogic.gdx.scenes.scene2d.Actor;
import org.ispar.window.panels.view.View;

/** Draws one kind of view. */
interface Presenter {
    Actor actor();

    /** Changes to match a view; false if that takes another widget. */
    boolean show(View view);
}
