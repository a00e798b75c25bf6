package org.ispar.window.panels.widgets;

import static org.ispar.window.panels.view.Views.row;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.utils.Align;
import java.util.ArrayList;
import java.util.List;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/**
 * A row, a column or a grid. It is laid out again only when its children change in kind or number.
 */
final class BoxWidget extends Table implements Presenter {
    private final WidgetContext context;
    private final List<WidgetHolder> holders = new ArrayList<>();
    private View.Box shown = new View.Box(0, 0, View.Surface.NONE, List.of());
    private boolean isHovered;

    BoxWidget(WidgetContext context) {
        this.context = context;
        setTouchable(Touchable.enabled);
        addListener(
                new InputListener() {
                    @Override
                    public void enter(
                            InputEvent event, float x, float y, int pointer, @Nullable Actor from) {
                        isHovered |= pointer == -1;
                    }

                    @Override
                    public void exit(
                            InputEvent event, float x, float y, int pointer, @Nullable Actor to) {
                        isHovered &= pointer != -1;
                    }
                });
    }

    @Override
    public Actor actor() {
        return this;
    }

    @Override
    public boolean show(View view) {
        if (!(view instanceof View.Box box)) {
            return false;
        }
        var children = box.children();
        boolean isChanged =
                box.columns() != shown.columns()
                        || box.gap() != shown.gap()
                        || box.surface() != shown.surface()
                        || children.size() != holders.size();
        shown = box;
        while (holders.size() > children.size()) {
            holders.removeLast();
        }
        for (int i = 0; i < children.size(); i++) {
            if (i == holders.size()) {
                holders.add(new WidgetHolder(context));
            }
            isChanged |= holders.get(i).show(children.get(i));
        }
        if (isChanged) {
            Relayout.keepingFocus(this, this::arrange);
        }
        return true;
    }

    private void arrange() {
        switch (shown.surface()) {
            case NONE -> pad(0);
            case WELL -> pad(4);
            case ROW, CHOSEN_ROW -> pad(2, 4, 2, 4);
        }
        align(shown.columns() == 1 ? Align.top : Align.left);
        // Columns side by side start at one height. Anything else in a row is centred.
        boolean areColumns = shown.children().stream().allMatch(BoxWidget::isColumn);
        for (int i = 0; i < holders.size(); i++) {
            var cell = holders.get(i).addTo(this, shown.columns() == 1).space(shown.gap());
            if (areColumns) {
                cell.top();
            }
            if ((i + 1) % shown.columns() == 0) {
                row();
            }
        }
        invalidateHierarchy();
    }

    @Override
    protected void drawBackground(Batch batch, float parentAlpha, float x, float y) {
        var inside =
                switch (shown.surface()) {
                    case NONE -> ThemeColour.CLEAR;
                    case WELL -> ThemeColour.WELL;
                    case ROW -> isHovered ? ThemeColour.HOVER : ThemeColour.CLEAR;
                    case CHOSEN_ROW -> ThemeColour.CHOSEN;
                };
        if (inside != ThemeColour.CLEAR) {
            context.theme()
                    .shapes()
                    .plate(batch, inside, ThemeColour.CLEAR, x, y, getWidth(), getHeight());
        }
    }

    private static boolean isColumn(View view) {
        return switch (view) {
            case View.Sized sized -> isColumn(sized.view());
            case View.Handled handled -> isColumn(handled.view());
            case View.Box box -> box.columns() == 1;
            default -> false;
        };
    }
}
