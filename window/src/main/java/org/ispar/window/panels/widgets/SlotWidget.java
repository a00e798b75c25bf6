package org.ispar.window.panels.widgets;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.utils.Align;
import org.ispar.dat.icon.IconComposer;
import org.ispar.window.panels.view.Tile;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.Face;
import org.ispar.window.theme.Ink;
import org.jspecify.annotations.Nullable;

/** A square with an icon and its count. */
final class SlotWidget extends Widget implements Presenter {
    private static final float BORDER = 2;
    private static final float SIDE = IconComposer.SIZE + 2 * BORDER;
    private static final int INITIALS = 3;

    private final Kit kit;
    private final Label caption;
    private final Label badge;
    private final Label key;
    private @Nullable Tile tile;

    SlotWidget(Kit kit) {
        this.kit = kit;
        caption = kit.label(Face.SMALL, Ink.DISABLED);
        badge = kit.label(Face.BADGE, Ink.TEXT);
        key = kit.label(Face.BADGE, Ink.FAINT);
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
        caption.getColor().set((filling == null ? Ink.DISABLED : Ink.TEXT).rgba());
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
        var shapes = kit.theme().shapes();
        shapes.plate(batch, Ink.WELL, Ink.RULE, getX(), getY(), SIDE, SIDE);
        var icon = tile == null ? null : kit.pictures().of(tile.icon());
        if (icon == null) {
            write(batch, caption);
        } else {
            batch.draw(
                    icon, getX() + BORDER, getY() + BORDER, IconComposer.SIZE, IconComposer.SIZE);
        }
        if (tile != null && tile.isDimmed()) {
            shapes.plate(batch, Ink.WELL, Ink.CLEAR, getX(), getY(), SIDE, SIDE);
        }
        if (tile != null && tile.isSelected()) {
            shapes.plate(batch, Ink.CLEAR, Ink.ACCENT, getX(), getY(), SIDE, SIDE);
            shapes.plate(batch, Ink.CLEAR, Ink.ACCENT, getX() + 1, getY() + 1, SIDE - 2, SIDE - 2);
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
