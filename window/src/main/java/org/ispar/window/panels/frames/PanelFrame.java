package org.ispar.window.panels.frames;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.heading;
import static org.ispar.window.panels.view.Views.row;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import org.ispar.window.panels.base.Arrangement;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.window.panels.widgets.WidgetContext;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;

/** A panel on the stage. It is dragged by any part that has no use for the mouse. */
final class PanelFrame {
    private final WindowPanel panel;
    private final PanelSpec spec;
    private final Arrangement arrangement;
    private final ViewActor sheet;
    private final Group layer;
    private float age;
    private boolean isStale;
    private boolean isMoving;

    PanelFrame(WindowPanel panel, WidgetContext context, Arrangement arrangement, Group layer) {
        this.panel = panel;
        this.spec = panel.spec();
        this.arrangement = arrangement;
        this.layer = layer;
        this.sheet = new ViewActor(context, spec.width());
        sheet.setName(spec.id());
        switch (spec.kind()) {
            case WINDOW, POPUP ->
                    sheet.setBackground(
                            context.theme().plate(ThemeColour.PANEL, ThemeColour.EDGE, 10, 8));
            case FIXTURE ->
                    sheet.setBackground(
                            context.theme().plate(ThemeColour.GLASS, ThemeColour.EDGE, 6, 6));
            case GHOST ->
                    sheet.setBackground(
                            context.theme().plate(ThemeColour.GLASS, ThemeColour.CLEAR, 12, 5));
            case BARE -> {}
        }
        sheet.setTouchable(
                spec.kind() == PanelSpec.Kind.GHOST ? Touchable.disabled : Touchable.enabled);
        sheet.addListener(new Grip());
    }

    WindowPanel panel() {
        return panel;
    }

    /** Its height in the pile of panels; -1 if it isn't shown. */
    int depth() {
        return sheet.getZIndex();
    }

    /** Once a frame. */
    void age(boolean hasChanged, float seconds) {
        age += seconds;
        isStale |= hasChanged || age >= panel.period();
    }

    /** Shows its latest view, if that is due; true if it has only now come on the stage. */
    boolean refresh(WorldSnapshot world) {
        if (!isStale) {
            return false;
        }

        isStale = false;
        age = 0;
        var view = arrangement.isOpen(spec) ? panel.viewOrFault(world) : null;
        if (view == null) {
            hide();
            prepare(world);
            return false;
        }
        boolean isNew = !sheet.hasParent();
        if (isNew) {
            layer.addActorAt(
                    spec.hasTitleBar() || spec.kind() == PanelSpec.Kind.GHOST
                            ? layer.getChildren().size
                            : 0,
                    sheet);
        }
        show(world, view);
        if (!isMoving) {
            moveTo(arrangement.placeOf(spec));
        }
        return isNew;
    }

    void hide() {
        sheet.remove();
    }

    private void prepare(WorldSnapshot world) {
        var preview = sheet.hasChildren() ? null : panel.preview(world);
        if (preview != null) {
            show(world, preview);
        }
    }

    private void show(WorldSnapshot world, View view) {
        sheet.show(spec.hasTitleBar() ? column(titleBar(world), view).gap(8) : view);
    }

    private View titleBar(WorldSnapshot world) {
        return row(
                heading(panel.title(world)).grow(),
                button("×", () -> arrangement.setOpen(panel, false)).small());
    }

    private void moveTo(PanelPosition place) {
        sheet.setPosition(place.x(roomAcross()), place.y(roomUp()));
    }

    private PanelPosition placeAt(float x, float y) {
        return PanelPosition.at(x, y, roomAcross(), roomUp());
    }

    private float roomAcross() {
        return layer.getWidth() - sheet.getWidth();
    }

    private float roomUp() {
        return layer.getHeight() - sheet.getHeight();
    }

    /** Also keeps every click and turn of the wheel from reaching the scene behind. */
    private final class Grip extends InputListener {
        private final Vector2 held = new Vector2();
        private boolean hasMoved;

        @Override
        public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            if (spec.hasTitleBar()) {
                sheet.toFront();
            }
            isMoving = button == Input.Buttons.LEFT && !event.isHandled();
            hasMoved = false;
            held.set(x, y);
            return true;
        }

        @Override
        public void touchDragged(InputEvent event, float x, float y, int pointer) {
            if (isMoving) {
                hasMoved = true;
                moveTo(placeAt(sheet.getX() + x - held.x, sheet.getY() + y - held.y));
            }
        }

        @Override
        public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
            if (isMoving && hasMoved) {
                arrangement.move(spec, placeAt(sheet.getX(), sheet.getY()));
            }
            isMoving = false;
        }

        @Override
        public boolean scrolled(InputEvent event, float x, float y, float across, float down) {
            return true;
        }
    }
}
