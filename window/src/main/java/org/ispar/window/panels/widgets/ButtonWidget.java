package org.ispar.window.panels.widgets;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import com.badlogic.gdx.utils.Align;
import org.ispar.window.panels.view.ConfirmButtons;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;

/** A button, which is also a tab or a switch when it is chosen. */
final class ButtonWidget extends Table implements Presenter {
    private final WidgetContext context;
    private final Label label;
    private final ClickListener mouse;
    private View.Button shown;

    ButtonWidget(WidgetContext context, boolean isSmall) {
        this.context = context;
        this.shown = new View.Button("", isSmall, false, false, () -> {});
        this.label = context.label(isSmall ? TextStyle.SMALL : TextStyle.BODY, ThemeColour.TEXT);
        label.setAlignment(Align.center);
        label.setEllipsis("…");
        add(label)
                .growX()
                .minWidth(0)
                .height(isSmall ? 20 : 26)
                .pad(0, isSmall ? 6 : 10, 0, isSmall ? 6 : 10);
        setTouchable(Touchable.enabled);
        mouse =
                new ClickListener() {
                    private String lastLabel = "";

                    @Override
                    public void clicked(InputEvent event, float x, float y) {
                        // A double click must not answer the question that its first half has
                        // asked.
                        boolean isSlip =
                                getTapCount() > 1
                                        && ConfirmButtons.isQuestion(shown.label())
                                        && !ConfirmButtons.isQuestion(lastLabel);
                        lastLabel = isSlip ? lastLabel : shown.label();
                        if (shown.isEnabled() && !isSlip) {
                            shown.press().run();
                            context.changed().run();
                        }
                    }
                };
        addListener(mouse);
    }

    @Override
    public Actor actor() {
        return this;
    }

    @Override
    public boolean show(View view) {
        if (!(view instanceof View.Button button) || button.isSmall() != shown.isSmall()) {
            return false;
        }
        shown = button;
        setName(button.label());
        label.setText(button.label());
        var colour = button.isChosen() ? ThemeColour.ACCENT : ThemeColour.TEXT;
        label.getColor().set((button.isEnabled() ? colour : ThemeColour.DISABLED).rgba());
        return true;
    }

    @Override
    public float getMinWidth() {
        return getPrefWidth();
    }

    @Override
    protected void drawBackground(Batch batch, float parentAlpha, float x, float y) {
        var shapes = context.theme().shapes();
        boolean isLit = shown.isChosen() && shown.isEnabled();
        shapes.plate(
                batch,
                isLit ? ThemeColour.CHOSEN : ThemeColour.BUTTON,
                isLit ? ThemeColour.EDGE : ThemeColour.RULE,
                x,
                y,
                getWidth(),
                getHeight());
        if (shown.isEnabled() && mouse.isOver()) {
            shapes.plate(
                    batch,
                    mouse.isPressed() ? ThemeColour.SHADOW : ThemeColour.HOVER,
                    ThemeColour.CLEAR,
                    x,
                    y,
                    getWidth(),
                    getHeight());
        }
    }
}
