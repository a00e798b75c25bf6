package org.ispar.window.panels.widgets;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.utils.Align;
import org.ispar.dat.icon.IconComposer;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** A square with an icon and its count. */
final class SlotWidget extends Widget implements Presenter {
    private static final float BORDER = 2;
    private static final float SIDE = IconComposer.SIZE + 2 * BORDER;
    private static final int INITIALS = 3;

    private final WidgetContext context;
    private final Label caption;
    private final Label badge;
    private final Label key;
    private @Nullable SlotContent tile;

    SlotWidget(WidgetContext context) {
        this.context = context;
        caption = context.label(TextStyle.SMALL, ThemeColour.DISABLED);
        badge = context.label(TextStyle.BADGE, ThemeColour.TEXT);
        key = context.label(TextStyle.BADGE, ThemeColour.FAINT);
        caption.setAlignment(Align.center);
        badge.setAlignment(Align.bottomRight);
        key.setAlignment(Align.topLeft);
    }

    @Override
    public Actor actor() {
        return this;
    }

    @Override
    public boolean show(View view) {
        if (!(view instanceof View.Slot slot)) {
            return false;
        }
        var filling = slot.tile();
        tile = filling;
        setName(filling == null ? slot.caption() + slot.key() : filling.name());
        caption.setText(filling == null ? slot.caption() : initials(filling.name()));
        caption.getColor().set((filling == null ? ThemeColour.DISABLED : ThemeColour.TEXT).rgba());
        badge.setText(filling == null ? "" : filling.badge());
        key.setText(slot.key());
        return true;
    }

    @Override
    public float getPrefWidth() {
        return SIDE;
    }

    @Override
    public float getPrefHeight() {
        return SIDE;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        var shapes = context.theme().shapes();
        shapes.plate(batch, ThemeColour.WELL, ThemeColour.RULE, getX(), getY(), SIDE, SIDE);
        var icon = tile == null ? null : context.pictures().of(tile.icon());
        if (icon == null || icon.isMissing) {
            write(batch, caption);
        } else if (icon.texture != null) {
            batch.draw(
                    icon.texture,
                    getX() + BORDER,
                    getY() + BORDER,
                    IconComposer.SIZE,
                    IconComposer.SIZE);
        }
        if (tile != null && tile.isDimmed()) {
            shapes.plate(batch, ThemeColour.WELL, ThemeColour.CLEAR, getX(), getY(), SIDE, SIDE);
        }
        if (tile != null && tile.isSelected()) {
            shapes.plate(batch, ThemeColour.CLEAR, ThemeColour.ACCENT, getX(), getY(), SIDE, SIDE);
            shapes.plate(
                    batch,
                    ThemeColour.CLEAR,
                    ThemeColour.ACCENT,
                    getX() + 1,
                    getY() + 1,
                    SIDE - 2,
                    SIDE - 2);
        }
        write(batch, key);
        write(batch, badge);
    }

    private void write(Batch batch, Label label) {
        if (label.getText().length() > 0) {
            label.setBounds(getX() + BORDER, getY(), IconComposer.SIZE, SIDE);
            label.draw(batch, 1);
        }
    }

    private static String initials(String name) {
        return name.isBlank() ? "?" : name.substring(0, Math.min(INITIALS, name.length()));
    }
}
