package org.ispar.window.panels.widgets;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.utils.Align;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** A line or a paragraph. */
final class TextWidget implements Presenter {
    private final Label label;
    private final TextStyle face;
    private View.@Nullable Flow flow;

    TextWidget(WidgetContext context, TextStyle face) {
        this.face = face;
        this.label = context.label(face, ThemeColour.TEXT);
        label.setTouchable(Touchable.enabled);
    }

    @Override
    public Actor actor() {
        return label;
    }

    @Override
    public boolean show(View view) {
        if (!(view instanceof View.Text text) || text.face() != face) {
            return false;
        }
        if (flow != text.flow()) {
            flow = text.flow();
            boolean wraps = flow == View.Flow.WRAP || flow == View.Flow.WRAP_CENTRED;
            label.setEllipsis(wraps ? null : "…");
            label.setWrap(wraps);
            label.setAlignment(
                    switch (flow) {
                        case LEFT, WRAP -> Align.left;
                        case CENTRE, WRAP_CENTRED -> Align.center;
                        case RIGHT -> Align.right;
                    });
        }
        label.setText(text.text());
        label.setName(text.text());
        label.getColor().set(text.colour().rgba());
        return true;
    }
}
