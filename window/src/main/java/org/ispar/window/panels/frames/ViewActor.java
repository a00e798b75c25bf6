package org.ispar.window.panels.frames;

import com.badlogic.gdx.scenes.scene2d.ui.Table;
import org.ispar.window.panels.view.View;
import org.ispar.window.panels.widgets.Relayout;
import org.ispar.window.panels.widgets.WidgetContext;
import org.ispar.window.panels.widgets.WidgetHolder;

/** A view on the stage, as large as it needs. */
public class ViewActor extends Table {
    private final WidgetHolder holder;
    private final Table body = new Table();
    private float width;

    /** With content of a width; 0 for what the content needs. */
    public ViewActor(WidgetContext context, float width) {
        this.holder = new WidgetHolder(context);
        this.width = width;
    }

    /** Takes effect with the next view. */
    final void setContentWidth(float wanted) {
        if (wanted != width && hasChildren()) {
            getCell(body).width(wanted);
            invalidate();
        }
        width = wanted;
    }

    /** Shows a view, and takes its size. */
    public final void show(View view) {
        if (!hasChildren()) {
            var cell = add(body).grow();
            if (width > 0) {
                cell.width(width);
            }
        }
        if (holder.show(view)) {
            Relayout.keepingFocus(body, () -> holder.addTo(body, true));
        }
        // Wrapped text knows its height only once it has had its width.
        pack();
        pack();
    }
}
