package org.ispar.window.panels.frames;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.utils.Disposable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ispar.window.panels.base.Arrangement;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.panels.widgets.WidgetContext;
import org.ispar.window.theme.Theme;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * Every actor of the panels, for one theme. It asks panels for their views only when those may have
 * changed.
 */
public final class Desktop implements Disposable {
    /**
     * Type is drawn texel for pixel; this share of a pixel keeps texels' edges off pixels' centres
     * at any scale.
     */
    private static final float NUDGE = 1 / 16f;

    private final Stage stage;
    private final WidgetContext context;
    private final Arrangement arrangement;
    private final Group root = new Group();
    private final Group panels = new Group();
    private final Group floating = new Group();
    private final Table backdrop = new Table();
    private final ViewActor screen;
    private final List<PanelFrame> frames = new ArrayList<>();
    private final Pointer pointer;
    private final Tooltip tooltip;
    private final Vector2 mouse = new Vector2();

    public Desktop(
            Stage stage, WidgetContext context, Arrangement arrangement, Pointer.Landing landing) {
        this.stage = stage;
        this.context = context;
        this.arrangement = arrangement;
        this.pointer = new Pointer(stage, context, landing, floating);
        this.tooltip = new Tooltip(context, floating);
        this.screen = new ViewActor(context, 0);
        screen.setName("screen");
        backdrop.setTouchable(Touchable.enabled);
        backdrop.addListener(event ->
                event instanceof InputEvent input && input.getType() == InputEvent.Type.touchDown);
        backdrop.add(screen);
        screen.setBackground(context.theme().plate(ThemeColour.PANEL, ThemeColour.EDGE, 28, 24));
        floating.setTouchable(Touchable.disabled);
        for (var layer : List.of(root, panels)) {
            layer.setTouchable(Touchable.childrenOnly);
        }
        root.addActor(panels);
        root.addActor(floating);
        root.setPosition(NUDGE / context.theme().scale(), NUDGE / context.theme().scale());
        stage.addActor(root);
        stage.addCaptureListener(pointer);
    }

    public void add(WindowPanel panel) {
        frames.add(new PanelFrame(panel, context, arrangement, panels));
    }

    public void remove(WindowPanel panel) {
        frames.stream().filter(frame -> frame.panel().equals(panel)).forEach(PanelFrame::hide);
        frames.removeIf(frame -> frame.panel().equals(panel));
    }

    /** Once a frame; with no world, no panel is shown. */
    public void update(@Nullable WorldSnapshot world, boolean isStale, float seconds) {
        context.pictures().upload();
        panels.setSize(stage.getWidth(), stage.getHeight());
        floating.setSize(stage.getWidth(), stage.getHeight());
        backdrop.setBounds(-8, -8, stage.getWidth() + 16, stage.getHeight() + 16);
        if (world == null) {
            frames.forEach(PanelFrame::hide);
            tooltip.hide();
            arrangement.closeDialogs();
        } else {
            refresh(world, isStale, seconds);
        }
        stage.screenToStageCoordinates(mouse.set(Gdx.input.getX(), Gdx.input.getY()));
        var under = stage.hit(mouse.x, mouse.y, true);
        stage.setScrollFocus(under);
        if (world != null) {
            tooltip.update(
                    pointer.isBusy() ? null : MouseTargets.find(under, MouseActions::tip),
                    mouse,
                    world,
                    isStale,
                    seconds);
        }
        var focus = stage.getKeyboardFocus();
        if (focus != null && focus.getStage() == null) {
            stage.setKeyboardFocus(null);
        }
    }

    /** Shows a view in the middle, over all the panels and a veil; null takes it away. */
    public void showScreen(@Nullable View view, ThemeColour veil) {
        if (view == null) {
            backdrop.remove();
            return;
        }
        if (!backdrop.hasParent()) {
            root.addActorAfter(panels, backdrop);
        }
        backdrop.setBackground(context.theme().plate(veil, ThemeColour.CLEAR, 0, 0));
        screen.show(view);
        backdrop.invalidate();
        backdrop.validate();
    }

    /** The uppermost pop-up or, with none, the uppermost window. */
    public Optional<WindowPanel> front() {
        return frames.stream()
                .filter(frame -> frame.depth() >= 0 && frame.panel().spec().hasTitleBar())
                .max(
                        Comparator.comparing((PanelFrame frame) ->
                                        frame.panel().spec().kind() == PanelSpec.Kind.POPUP)
                                .thenComparingInt(PanelFrame::depth))
                .map(PanelFrame::panel);
    }

    public Theme theme() {
        return context.theme();
    }

    public void snapBack() {
        pointer.snapBack();
    }

    @Override
    public void dispose() {
        stage.removeCaptureListener(pointer);
        root.remove();
        context.pictures().dispose();
        context.theme().dispose();
    }

    /** Those that close go first, so that none that opens makes way for them. */
    private void refresh(WorldSnapshot world, boolean isStale, float seconds) {
        for (int i = 0; i < frames.size(); i++) {
            var frame = frames.get(i);
            frame.age(isStale, seconds);
            if (frame.isShown()) {
                frame.refresh(world);
            }
        }
        // Making a panel's widgets takes milliseconds, so one panel opens in a frame.
        for (int i = 0; i < frames.size(); i++) {
            if (frames.get(i).refresh(world)) {
                makeRoomFor(frames.get(i));
                return;
            }
        }
    }

    /**
     * A window finds a free place, unless the player has given it one. Those that it still covers
     * give way, but not to a pop-up that came unasked, since the mouse may be about to click in
     * them.
     */
    private void makeRoomFor(PanelFrame opened) {
        if (opened.givesWay()) {
            moveAside(opened);
        }
        if (opened.panel().spec().kind() == PanelSpec.Kind.WINDOW) {
            frames.stream()
                    .filter(frame ->
                            frame.isShown()
                                    && !frame.equals(opened)
                                    && frame.givesWay()
                                    && frame.bounds().overlaps(opened.bounds()))
                    .forEach(this::moveAside);
            if (opened.givesWay()) {
                moveAside(opened);
            }
        }
    }

    private void moveAside(PanelFrame moved) {
        var others = new ArrayList<FreePlace.Taken>();
        for (var frame : frames) {
            var spec = frame.panel().spec();
            if (frame.isShown() && !frame.equals(moved) && spec.kind() != PanelSpec.Kind.GHOST) {
                others.add(takenBy(spec, frame.bounds()));
            }
        }
        moved.avoid(others);
    }

    private static FreePlace.Taken takenBy(PanelSpec spec, Rectangle bounds) {
        if (spec.id().equals("vitals")) {
            return FreePlace.Taken.vitals(bounds);
        }
        return spec.hasTitleBar()
                ? FreePlace.Taken.window(bounds)
                : FreePlace.Taken.fixture(bounds);
    }
}
