package org.ispar.window.panels.frames;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Group;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.widgets.WidgetContext;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** The tip of whatever the mouse rests on. */
final class Tooltip {
    private static final float DELAY_SECONDS = 0.35f;
    private static final float WIDTH = 250;
    private static final float CLEARANCE = 22;

    private final Group layer;
    private final ViewActor sheet;
    private @Nullable Object subject;
    private float rested;

    Tooltip(WidgetContext context, Group layer) {
        this.layer = layer;
        this.sheet = new ViewActor(context, WIDTH);
        sheet.setName("tooltip");
        sheet.setBackground(context.theme().plate(ThemeColour.BACKDROP, ThemeColour.EDGE, 10, 8));
    }

    void update(
            MouseActions.@Nullable Tip tip,
            Vector2 mouse,
            WorldSnapshot world,
            boolean isStale,
            float seconds) {
        if (tip == null || !tip.subject().equals(subject)) {
            hide();
            subject = tip == null ? null : tip.subject();
            return;
        }
        rested += seconds;
        if (rested < DELAY_SECONDS) {
            return;
        }
        if (!sheet.hasParent()) {
            tip.opening().run();
            layer.addActor(sheet);
        } else if (!isStale) {
            return;
        }
        sheet.show(tip.content().apply(world));
        boolean fitsRight = mouse.x + CLEARANCE + sheet.getWidth() <= layer.getWidth();
        float x = fitsRight ? mouse.x + CLEARANCE : mouse.x - CLEARANCE - sheet.getWidth();
        float y = mouse.y >= sheet.getHeight() ? mouse.y - sheet.getHeight() : mouse.y + CLEARANCE;
        sheet.setPosition(
                Math.round(x), Math.round(Math.min(y, layer.getHeight() - sheet.getHeight())));
    }

    void hide() {
        sheet.remove();
        subject = null;
        rested = 0;
    }
}
