package org.ispar.window.panels.widgets;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Cell;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.Objects;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.jspecify.annotations.Nullable;

/**
 * One place in a tree of views. It keeps its widget for as long as the views there are of one kind.
 */
public final class WidgetHolder {
    private final WidgetContext context;
    private @Nullable Presenter widget;
    private float width;
    private float height;

    public WidgetHolder(WidgetContext context) {
        this.context = context;
    }

    /** Whether its actor or its size is new, so that it has to be placed again. */
    public boolean show(View given) {
        var view = given;
        MouseActions mouse = null;
        float newWidth = View.NATURAL;
        float newHeight = View.NATURAL;
        while (true) {
            if (view instanceof View.Sized sized) {
                newWidth = sized.width();
                newHeight = sized.height();
                view = sized.view();
            } else if (view instanceof View.Handled handled) {
                mouse = handled.mouse();
                view = handled.view();
            } else {
                break;
            }
        }
        boolean isNew = newWidth != width || newHeight != height;
        width = newWidth;
        height = newHeight;
        if (widget == null || !widget.show(view)) {
            widget = widgetFor(view);
            widget.show(view);
            isNew = true;
        }
        widget.actor().setUserObject(mouse);
        return isNew;
    }

    /**
     * Adds what it last showed to a table. In a column, what has no width of its own fills the
     * column's.
     */
    public Cell<Actor> addTo(Table table, boolean isColumn) {
        var cell = table.add(Objects.requireNonNull(widget).actor());
        if (width > 0) {
            cell.width(width);
        } else if (width == View.GROW) {
            cell.growX().minWidth(0).prefWidth(0);
        } else if (isColumn) {
            cell.growX().minWidth(0);
        }
        return height > 0 ? cell.height(height) : cell;
    }

    private Presenter widgetFor(View view) {
        return switch (view) {
            case View.Text text -> new TextWidget(context, text.face());
            case View.Button button -> new ButtonWidget(context, button.isSmall());
            case View.Bar _ -> new BarWidget(context);
            case View.Slot _ -> new SlotWidget(context);
            case View.Field field -> new FieldWidget(context, field);
            case View.Box _ -> new BoxWidget(context);
            case View.Transcript transcript -> new TranscriptWidget(context, transcript);
            case View.Scroll _ -> new ScrollWidget(context);
            case View.LongList list -> new LongListWidget(context, list);
            case View.Radar _ -> new RadarWidget(context);
            case View.Figure figure -> new FigureWidget(context, figure);
            case View.Chart _ -> new ChartWidget(context);
            case View.Sized _, View.Handled _ ->
                    throw new IllegalArgumentException("still wrapped");
        };
    }
}
