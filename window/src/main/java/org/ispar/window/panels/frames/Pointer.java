package org.ispar.window.panels.frames;

import static org.ispar.window.panels.view.Views.slot;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import com.badlogic.gdx.utils.Align;
import java.util.Objects;
import java.util.function.Consumer;
import org.ispar.window.keys.DoubleClick;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.widgets.WidgetContext;
import org.jspecify.annotations.Nullable;

/**
 * Clicks, double clicks, and dragging from one panel to another. It listens to the whole stage,
 * since a slot may be filled anew, or go, in the middle of a drag.
 */
public final class Pointer extends InputListener {
    private static final float DRAG_DISTANCE = 5;
    private static final float SNAP_BACK_SECONDS = 0.25f;

    /** Where dragged things go. */
    public interface Landing {
        /** The dragged thing was let go over the scene: what takes it there. */
        Consumer<Draggable> sceneAt(float x, float y);

        /** Hands it over; with Shift held, only some of it. */
        void deliver(Draggable draggable, Consumer<Draggable> taker, boolean isSplitting);
    }

    private final Stage stage;
    private final WidgetContext context;
    private final Landing landing;
    private final Group layer;
    private final ViewActor ghost;
    private final Vector2 start = new Vector2();
    private @Nullable Actor pressed;
    private @Nullable Draggable draggable;
    private boolean isDragging;
    private @Nullable Actor lastClicked;
    private long lastClickNanos;

    Pointer(Stage stage, WidgetContext context, Landing landing, Group layer) {
        this.stage = stage;
        this.context = context;
        this.landing = landing;
        this.layer = layer;
        this.ghost = new ViewActor(context, 0);
    }

    boolean isBusy() {
        return pressed != null;
    }

    /** Shows what was last dropped flying back to where it came from. */
    void snapBack() {
        if (!isBusy() && ghost.hasChildren()) {
            ghost.clearActions();
            layer.addActor(ghost);
            ghost.addAction(
                    Actions.sequence(
                            Actions.moveToAligned(
                                    start.x,
                                    start.y,
                                    Align.center,
                                    SNAP_BACK_SECONDS,
                                    Interpolation.pow2Out),
                            Actions.removeActor()));
        }
    }

    @Override
    public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
        var target = event.getTarget();
        if (!(target instanceof TextField) && !(target instanceof ScrollPane)) {
            stage.setKeyboardFocus(null);
        }
        if (button == Input.Buttons.RIGHT) {
            run(MouseTargets.find(target, MouseActions::examine));
        }
        if (button != Input.Buttons.LEFT) {
            return false;
        }
        draggable = MouseTargets.find(target, MouseActions::draggable);
        if (draggable == null && MouseTargets.find(target, MouseActions::click) == null) {
            return false;
        }
        pressed = target;
        start.set(event.getStageX(), event.getStageY());
        return true;
    }

    @Override
    public void touchDragged(InputEvent event, float x, float y, int pointer) {
        if (draggable != null
                && !isDragging
                && start.dst(event.getStageX(), event.getStageY()) > DRAG_DISTANCE) {
            isDragging = true;
            ghost.clearActions();
            ghost.show(slot(draggable.tile()));
            layer.addActor(ghost);
        }
        if (isDragging) {
            ghost.setPosition(
                    Math.round(event.getStageX()), Math.round(event.getStageY()), Align.center);
        }
    }

    @Override
    public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
        var origin = pressed;
        var dragged = isDragging ? draggable : null;
        pressed = null;
        draggable = null;
        isDragging = false;
        if (dragged != null) {
            ghost.remove();
        }
        if (event.isTouchFocusCancel()) {
            return;
        }
        if (dragged != null) {
            drop(dragged, event.getStageX(), event.getStageY());
        } else {
            click(origin);
        }
    }

    private void drop(Draggable dragged, float x, float y) {
        var under = stage.hit(x, y, true);
        boolean isInWindow = x >= 0 && y >= 0 && x < stage.getWidth() && y < stage.getHeight();
        var taker =
                under == null && isInWindow
                        ? landing.sceneAt(x, y)
                        : MouseTargets.find(under, MouseActions::drop);
        if (taker == null) {
            snapBack();
        } else {
            landing.deliver(dragged, taker, UIUtils.shift());
            context.changed().run();
        }
    }

    private void click(@Nullable Actor target) {
        long now = Gdx.input.getCurrentEventTime();
        boolean isSecond =
                Objects.equals(target, lastClicked) && now - lastClickNanos < DoubleClick.NANOS;
        lastClicked = isSecond ? null : target;
        lastClickNanos = now;
        var use = isSecond ? MouseTargets.find(target, MouseActions::use) : null;
        run(use != null ? use : MouseTargets.find(target, MouseActions::click));
    }

    private void run(@Nullable Runnable action) {
        if (action != null) {
            action.run();
            context.changed().run();
        }
    }
}
