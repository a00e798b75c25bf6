package org.ispar.window.panels.widgets;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/**
 * Lines that wrap and stay at their end as more come. Dragging selects, and Ctrl+C or the right
 * button copies. Only the rows in view have labels.
 */
final class TranscriptWidget extends ScrollPane implements Presenter {
    private static final float ROW_HEIGHT = 17;

    /** For the times, and a gap after them. */
    private static final float GUTTER = 59;

    /** For the scroll bar, whether or not it shows, so that its coming wraps nothing anew. */
    private static final float MARGIN = 12;

    private final WidgetContext context;
    private final WrappedLines lines;
    private final List<RowLabels> labels = new ArrayList<>();
    private final WidgetGroup content =
            new WidgetGroup() {
                @Override
                public float getPrefHeight() {
                    return lines.rows().size() * ROW_HEIGHT;
                }

                @Override
                public void draw(Batch batch, float parentAlpha) {
                    applyTransform(batch, computeTransform());
                    drawMarks(batch);
                    drawChildren(batch, parentAlpha);
                    resetTransform(batch);
                }
            };
    private final InputListener elsewhere = new Elsewhere();
    private View.Transcript shown;
    private WrappedLines.@Nullable Caret anchor;
    private WrappedLines.@Nullable Caret reach;

    TranscriptWidget(WidgetContext context, View.Transcript first) {
        super(null, context.theme().scroller());
        this.context = context;
        this.shown = first;
        var font = context.theme().label(TextStyle.BODY).font.getData();
        lines = new WrappedLines(character -> advance(font, character));
        content.addListener(new Selecting());
        setActor(content);
        ScrollWidget.makePlain(this);
    }

    @Override
    public Actor actor() {
        return this;
    }

    @Override
    public boolean show(View view) {
        if (!(view instanceof View.Transcript next)) {
            return false;
        }
        if (next.height() != shown.height()) {
            invalidateHierarchy();
        } else if (!next.lines().equals(shown.lines()) || next.showsTimes() != shown.showsTimes()) {
            invalidate();
        }
        shown = next;
        return true;
    }

    @Override
    public void layout() {
        boolean wasAtEnd = getScrollY() >= getMaxY() - 1;
        float top = getScrollY();
        int gone = lines.set(shown.lines(), Math.max(GUTTER, getWidth() - left() - MARGIN));
        super.layout();
        setScrollY(wasAtEnd ? getMaxY() : top - gone * ROW_HEIGHT);
        updateVisualScroll();
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        validate();
        int inView = (int) Math.ceil(getHeight() / ROW_HEIGHT) + 1;
        while (labels.size() < inView) {
            labels.add(new RowLabels());
        }
        int first = (int) (getVisualScrollY() / ROW_HEIGHT);
        for (int index = first; index < first + labels.size(); index++) {
            labels.get(index % labels.size())
                    .show(
                            index < lines.rows().size() ? lines.rows().get(index) : null,
                            bottomOf(index));
        }
        super.draw(batch, parentAlpha);
    }

    @Override
    public float getPrefHeight() {
        return shown.height();
    }

    @Override
    public float getMinHeight() {
        return shown.height();
    }

    @Override
    protected float getMouseWheelY() {
        return 2 * ROW_HEIGHT;
    }

    @Override
    protected void setStage(@Nullable Stage stage) {
        if (getStage() != null) {
            getStage().removeCaptureListener(elsewhere);
        }
        super.setStage(stage);
        if (stage != null) {
            stage.addCaptureListener(elsewhere);
        }
    }

    private static float advance(BitmapFont.BitmapFontData font, char character) {
        var glyph = font.getGlyph(character);
        glyph = glyph == null ? font.missingGlyph : glyph;
        return glyph == null ? 0 : glyph.xadvance * font.scaleX;
    }

    private float left() {
        return shown.showsTimes() ? GUTTER : 0;
    }

    private float bottomOf(int row) {
        return (lines.rows().size() - 1 - row) * ROW_HEIGHT;
    }

    private int rowAt(float y) {
        return lines.rows().size() - 1 - (int) Math.floor(y / ROW_HEIGHT);
    }

    /** The selection, and a line under each name. */
    private void drawMarks(Batch batch) {
        for (int i = 0; i < labels.size(); i++) {
            var row = labels.get(i).row;
            float y = labels.get(i).text.getY();
            if (row != null) {
                if (anchor != null && reach != null) {
                    mark(
                            batch,
                            ThemeColour.CHOSEN,
                            row,
                            anchor.within(row),
                            reach.within(row),
                            y,
                            ROW_HEIGHT);
                }
                mark(
                        batch,
                        row.paragraph().colour(),
                        row,
                        WrappedLines.nameStart(row),
                        WrappedLines.nameEnd(row),
                        y + 1,
                        1);
            }
        }
    }

    private void mark(
            Batch batch,
            ThemeColour colour,
            WrappedLines.Row row,
            int one,
            int other,
            float y,
            float height) {
        if (one != other) {
            float from = lines.x(row, Math.min(one, other));
            context.theme()
                    .shapes()
                    .line(
                            batch,
                            colour,
                            left() + from,
                            y,
                            lines.x(row, Math.max(one, other)) - from,
                            height);
        }
    }

    /** False if nothing is selected. */
    private boolean copy() {
        if (anchor == null || reach == null) {
            return false;
        }
        var text =
                anchor.compareTo(reach) < 0
                        ? lines.between(anchor, reach, shown.showsTimes())
                        : lines.between(reach, anchor, shown.showsTimes());
        if (!text.isEmpty()) {
            Gdx.app.getClipboard().setContents(text);
        }
        anchor = null;
        return !text.isEmpty();
    }

    /** Shows one row after another, as they scroll by. */
    private final class RowLabels {
        final Label time = context.label(TextStyle.SMALL, ThemeColour.FAINT);
        final Label text = context.label(TextStyle.BODY, ThemeColour.TEXT);
        WrappedLines.@Nullable Row row;

        RowLabels() {
            content.addActor(time);
            content.addActor(text);
        }

        void show(WrappedLines.@Nullable Row next, float y) {
            if (!Objects.equals(row, next)) {
                row = next;
                boolean isFirst = next != null && next.start() == 0;
                time.setText(next != null && isFirst ? next.paragraph().time() : "");
                text.setText(next == null ? "" : next.text());
                text.setName(next != null && isFirst ? next.paragraph().text() : null);
                text.getColor()
                        .set((next == null ? ThemeColour.TEXT : next.paragraph().colour()).rgba());
            }
            time.setVisible(shown.showsTimes());
            time.setBounds(0, y, GUTTER, ROW_HEIGHT);
            text.setBounds(left(), y, content.getWidth() - left(), ROW_HEIGHT);
        }
    }

    private final class Selecting extends InputListener {
        @Override
        public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            if (button == Input.Buttons.RIGHT) {
                copy();
            }
            if (button != Input.Buttons.LEFT || lines.rows().isEmpty()) {
                return false;
            }
            anchor = lines.caretAt(rowAt(y), x - left());
            reach = anchor;
            return true;
        }

        @Override
        public void touchDragged(InputEvent event, float x, float y, int pointer) {
            if (!lines.rows().isEmpty()) {
                reach = lines.caretAt(rowAt(y), x - left());
                scrollTo(0, y + 1, 0, 1);
            }
        }

        @Override
        public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
            if (!event.isTouchFocusCancel() && Objects.equals(anchor, reach)) {
                lines.nameAt(rowAt(y), x - left()).ifPresent(shown.nameClicked());
                context.changed().run();
            }
        }
    }

    /** Hears the whole stage: taking the keyboard would stop the character. */
    private final class Elsewhere extends InputListener {
        @Override
        public boolean keyDown(InputEvent event, int key) {
            boolean hasCopied = key == Input.Keys.C && UIUtils.ctrl() && copy();
            if (hasCopied) {
                event.stop();
            }
            return hasCopied;
        }

        @Override
        public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            if (!event.getTarget().isDescendantOf(TranscriptWidget.this)) {
                anchor = null;
            }
            return false;
        }
    }
}
