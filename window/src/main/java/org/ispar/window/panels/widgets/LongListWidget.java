package org.ispar.window.panels.widgets;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import java.util.ArrayList;
import java.util.List;
import org.ispar.window.panels.view.View;

/** Scrolls through rows of one height, with widgets for only those in view. */
final class LongListWidget extends ScrollPane implements Presenter {

    private static final float ROW_GAP = 1;

    /** Shows one row after another, as they scroll by. */
    private final class RowActor extends Table {
        private final WidgetHolder holder = new WidgetHolder(context);
        private int index = -1;

        void show(int row) {
            if (row != index && holder.show(list.row().apply(row))) {
                Relayout.keepingFocus(this, () -> holder.addTo(this, true));
            }
            index = row;
        }
    }

    private final WidgetContext context;
    private final List<RowActor> rows = new ArrayList<>();
    private final WidgetGroup content =
            new WidgetGroup() {
                @Override
                public float getPrefWidth() {
                    return rowWidth + barGap();
                }

                @Override
                public float getPrefHeight() {
                    return Math.max(list.height(), list.count() * rowHeight);
                }
            };
    private View.LongList list;
    private final float rowWidth;
    private float rowHeight;
    private boolean hasDrawn;

    LongListWidget(WidgetContext context, View.LongList first) {
        super(null, context.theme().scroller());
        this.context = context;
        this.list = first;
        var sample = new RowActor();
        sample.show(0);
        rowWidth = sample.getPrefWidth();
        rowHeight = sample.getPrefHeight() + ROW_GAP;
        rows.add(sample);
        setActor(content);
        ScrollWidget.makePlain(this);
    }

    @Override
    public Actor actor() {
        return this;
    }

    @Override
    public boolean show(View view) {
        if (!(view instanceof View.LongList next)) {
            return false;
        }

        if (next.count() != list.count() || next.height() != list.height()) {
            content.invalidateHierarchy();
        }
        list = next;
        rows.forEach(row -> row.index = -1);
        return true;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        validate();
        placeRows();
        super.draw(batch, parentAlpha);
    }

    @Override
    public float getPrefHeight() {
        return list.height();
    }

    @Override
    public float getMinHeight() {
        return list.height();
    }

    @Override
    protected float getMouseWheelY() {
        return rowHeight;
    }

    private float barGap() {
        return isScrollY() ? ScrollWidget.BAR_GAP : 0;
    }

    private void placeRows() {
        int inView = (int) Math.ceil(list.height() / rowHeight) + 1;
        // One more in each frame, since a row may cost a millisecond in widgets and glyphs.
        if (hasDrawn && rows.size() < inView) {
            rows.add(new RowActor());
        }
        hasDrawn = true;

        int first = (int) (getVisualScrollY() / rowHeight);
        for (int index = first; index < first + rows.size(); index++) {
            var row = rows.get(index % rows.size());
            if (index >= list.count() || index * rowHeight >= getVisualScrollY() + list.height()) {
                row.remove();
                continue;
            }

            row.show(index);
            // Another tab's list takes this one's place, with rows of its own height.
            if (index == first && row.getPrefHeight() + ROW_GAP != rowHeight) {
                rowHeight = row.getPrefHeight() + ROW_GAP;
                content.invalidateHierarchy();
            }
            row.setBounds(
                    0,
                    content.getHeight() - (index + 1) * rowHeight + ROW_GAP,
                    content.getWidth() - barGap(),
                    rowHeight - ROW_GAP);
            content.addActor(row);
        }
    }
}
