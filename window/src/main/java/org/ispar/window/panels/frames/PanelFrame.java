package org.ispar.window.panels.frames;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.heading;
import static org.ispar.window.panels.view.Views.row;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import java.util.List;
import org.ispar.window.panels.base.Arrangement;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSize;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.View;
import org.ispar.window.panels.widgets.WidgetContext;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * A panel on the stage. It is resized by its edges, and dragged by any other part that has no use
 * for the mouse.
 */
final class PanelFrame {
    private final WindowPanel panel;
    private final PanelSpec spec;
    private final WidgetContext context;
    private final Arrangement arrangement;
    private final ViewActor sheet;
    private final Group layer;
    private final Grip grip = new Grip();
    private View content = column();

    /** As it is shown, which the window's size may limit. */
    private PanelSize size = PanelSize.USUAL;

    /** Where it has gone so as to cover no other, until it is closed. */
    private @Nullable PanelPosition aside;

    private float age;
    private boolean isStale;
    private boolean lengthens;

    PanelFrame(WindowPanel panel, WidgetContext context, Arrangement arrangement, Group layer) {
        this.panel = panel;
        this.spec = panel.spec();
        this.context = context;
        this.arrangement = arrangement;
        this.layer = layer;
        this.sheet =
                new ViewActor(context, spec.width()) {
                    @Override
                    protected void drawBackground(
                            Batch batch, float parentAlpha, float x, float y) {
                        super.drawBackground(batch, parentAlpha, x, y);
                        drawCorner(batch, x + getWidth(), y);
                    }
                };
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
        sheet.addListener(grip);
    }

    WindowPanel panel() {
        return panel;
    }

    /** Its height in the pile of panels; -1 if it isn't shown. */
    int depth() {
        return sheet.getZIndex();
    }

    boolean isShown() {
        return sheet.hasParent();
    }

    Rectangle bounds() {
        return new Rectangle(sheet.getX(), sheet.getY(), sheet.getWidth(), sheet.getHeight());
    }

    /** Whether it is a window that the player has given no place. */
    boolean givesWay() {
        return spec.hasTitleBar() && !arrangement.isMoved(spec);
    }

    /** Goes to the free place that is nearest its own. */
    void avoid(List<FreePlace.Taken> others) {
        moveTo(spec.home());
        var home = bounds();
        var free = FreePlace.nearest(home, others, layer.getWidth(), layer.getHeight());
        aside = free.equals(home) ? null : placeAt(free.x, free.y);
        moveTo(place());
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
        var view = arrangement.isShown(spec) ? panel.viewOrFault(world) : null;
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
        float width = sheet.getWidth();
        show(world, view);
        // It has been given more to show, which its neighbours would cover.
        if (spec.kind() == PanelSpec.Kind.POPUP && sheet.getWidth() > width) {
            sheet.toFront();
        }
        if (!grip.isHeld) {
            moveTo(place());
        }
        return isNew;
    }

    void hide() {
        if (sheet.remove()) {
            aside = null;
            grip.point(Edges.NONE);
        }
    }

    private void prepare(WorldSnapshot world) {
        var preview = sheet.hasChildren() ? null : panel.preview(world);
        if (preview != null) {
            show(world, preview);
        }
    }

    private void show(WorldSnapshot world, View view) {
        content = spec.hasTitleBar() ? column(titleBar(world), view).gap(8) : view;
        lengthens = Stretching.scrollingHeight(content) > 0;
        var wanted = grip.isHeld ? size : arrangement.sizeOf(spec);
        layOut(wanted);
        // What fits is known only once the new content has been laid out.
        if (!fitted(wanted).equals(size)) {
            layOut(wanted);
        }
    }

    private void layOut(PanelSize wanted) {
        size = fitted(wanted);
        sheet.setContentWidth(spec.width() + size.wider());
        sheet.show(Stretching.taller(content, size.taller()));
    }

    /** No larger than the window, and no smaller than its content allows. */
    private PanelSize fitted(PanelSize wanted) {
        float wider = Math.min(wanted.wider(), size.wider() + roomAcross());
        float taller = Math.min(wanted.taller(), size.taller() + roomUp());
        float scrolling = Stretching.scrollingHeight(content);
        return new PanelSize(
                widens() ? (int) Math.max(0, wider) : 0,
                scrolling > 0
                        ? (int) Math.max(Math.min(0, Stretching.SHORTEST - scrolling), taller)
                        : 0);
    }

    private boolean widens() {
        return spec.width() > 0 && spec.kind() != PanelSpec.Kind.BARE;
    }

    /** Three dots, as a hint that a window's edges can be dragged. */
    private void drawCorner(Batch batch, float right, float bottom) {
        if (spec.kind() == PanelSpec.Kind.WINDOW && (widens() || lengthens)) {
            var shapes = context.theme().shapes();
            shapes.line(batch, ThemeColour.EDGE, right - 6, bottom + 4, 2, 2);
            shapes.line(batch, ThemeColour.EDGE, right - 10, bottom + 4, 2, 2);
            shapes.line(batch, ThemeColour.EDGE, right - 6, bottom + 8, 2, 2);
        }
    }

    private View titleBar(WorldSnapshot world) {
        return row(
                heading(panel.title(world)).grow(),
                button("×", () -> arrangement.setOpen(panel, false)).small());
    }

    private PanelPosition place() {
        return aside == null || !givesWay() ? arrangement.placeOf(spec) : aside;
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
        private final Vector2 start = new Vector2();
        private Rectangle before = new Rectangle();
        private PanelSize sizeBefore = PanelSize.USUAL;
        private Edges edges = Edges.NONE;
        private boolean isHeld;
        private boolean hasMoved;

        @Override
        public boolean mouseMoved(InputEvent event, float x, float y) {
            point(edgesAt(x, y));
            return false;
        }

        @Override
        public void exit(InputEvent event, float x, float y, int pointer, @Nullable Actor to) {
            if (!isHeld) {
                point(Edges.NONE);
            }
        }

        @Override
        public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            if (spec.hasTitleBar()) {
                sheet.toFront();
            }
            isHeld = button == Input.Buttons.LEFT && !event.isHandled();
            hasMoved = false;
            point(edgesAt(x, y));
            start.set(event.getStageX(), event.getStageY());
            before = bounds();
            sizeBefore = size;
            return true;
        }

        @Override
        public void touchDragged(InputEvent event, float x, float y, int pointer) {
            if (!isHeld) {
                return;
            }
            hasMoved = true;
            float right = event.getStageX() - start.x;
            float up = event.getStageY() - start.y;
            if (edges.equals(Edges.NONE)) {
                moveTo(placeAt(before.x + right, before.y + up));
            } else {
                resize(right, up);
            }
        }

        @Override
        public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
            if (isHeld && hasMoved) {
                aside = null;
                arrangement.move(spec, placeAt(sheet.getX(), sheet.getY()));
                if (!edges.equals(Edges.NONE)) {
                    arrangement.resize(spec, size);
                    context.changed().run();
                }
            }
            isHeld = false;
            point(Edges.NONE);
        }

        @Override
        public boolean scrolled(InputEvent event, float x, float y, float across, float down) {
            return true;
        }

        void point(Edges at) {
            if (!at.equals(edges)) {
                edges = at;
                Gdx.graphics.setSystemCursor(at.cursor());
            }
        }

        private Edges edgesAt(float x, float y) {
            return Edges.at(x, y, sheet.getWidth(), sheet.getHeight()).only(widens(), lengthens);
        }

        /** The edges that are not held stay where they are. */
        private void resize(float right, float up) {
            layOut(
                    new PanelSize(
                            sizeBefore.wider() + Math.round(right * edges.across()),
                            sizeBefore.taller() + Math.round(up * edges.up())));
            moveTo(
                    placeAt(
                            edges.across() < 0
                                    ? before.x + before.width - sheet.getWidth()
                                    : before.x,
                            edges.up() > 0
                                    ? before.y
                                    : before.y + before.height - sheet.getHeight()));
        }
    }
}
