package org.ispar.window.panels.widgets;

import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.utils.Align;
import org.ispar.window.panels.view.View;
import org.jspecify.annotations.Nullable;

/** A window on something taller. */
final class ScrollWidget extends ScrollPane implements Presenter {
    static final float BAR_GAP = 3;

    private final WidgetHolder content;
    private final Table holder;
    private float height;
    private boolean follows;

    ScrollWidget(WidgetContext context) {
        super(null, context.theme().scroller());
        content = new WidgetHolder(context);
        holder =
                new Table() {
                    @Override
                    public void setCullingArea(@Nullable Rectangle area) {
                        // Its one child fills it from the top, and has the many rows that are worth
                        // skipping.
                        if (hasChildren() && getChild(0) instanceof Group rows && area != null) {
                            rows.setCullingArea(rows.getHeight() < area.height ? null : area);
                        }
                    }
                };
        setActor(holder);
        makePlain(this);
    }

    /** Up and down only, with a bar that stays and no gliding. */
    static void makePlain(ScrollPane pane) {
        pane.setScrollingDisabled(true, false);
        pane.setFadeScrollBars(false);
        pane.setFlickScroll(false);
        pane.setSmoothScrolling(false);
    }

    @Override
    public Actor actor() {
        return this;
    }

    @Override
    public boolean show(View view) {
        if (!(view instanceof View.Scroll scroll)) {
            return false;
        }
        follows = scroll.follows();
        if (height != scroll.height()) {
            height = scroll.height();
            invalidateHierarchy();
        }
        if (content.show(scroll.content())) {

            holder.align(follows ? Align.bottom : Align.top);
            Relayout.keepingFocus(holder, () -> content.addTo(holder, true).padRight(BAR_GAP));
        }
        return true;
    }

    @Override
    public void layout() {
        boolean wasAtEnd = getScrollY() >= getMaxY() - 1;
        // Wrapped text knows its height only once it has had its width, which the bar then narrows.
        super.layout();
        super.layout();
        if (follows && wasAtEnd) {
            setScrollY(getMaxY());
            updateVisualScroll();
        }
    }

    @Override
    public float getPrefHeight() {
        return height;
    }

    @Override
    public float getMinHeight() {
        return height;
    }

    @Override
    protected float getMouseWheelY() {
        return 38;
    }
}
