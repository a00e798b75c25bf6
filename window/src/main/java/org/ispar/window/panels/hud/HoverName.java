package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.text;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import java.util.Optional;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.frames.ViewActor;
import org.ispar.window.panels.widgets.WidgetContext;
import org.ispar.window.services.WindowServices;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** Names what the mouse is over in the scene; during a drag, what would get the dragged thing. */
public final class HoverName {
    private static final float CLEARANCE = 16;

    private final WindowServices services;
    private final ViewActor sheet;
    private final Vector2 mouse = new Vector2();
    private String shown = "";

    public HoverName(WindowServices services, WidgetContext context) {
        this.services = services;
        this.sheet = new ViewActor(context, 0);
        sheet.setName("hover");
        sheet.setTouchable(Touchable.disabled);
        sheet.setBackground(context.theme().plate(ThemeColour.BACKDROP, ThemeColour.CLEAR, 7, 3));
    }

    /** Picking looks at every model, so this is not for every frame. */
    public void look(@Nullable WorldSnapshot world) {
        findMouse();
        var thing =
                world == null || services.stage().hit(mouse.x, mouse.y, true) != null
                        ? null
                        : under(world).flatMap(world::object).orElse(null);
        if (thing == null) {
            hide();
            return;
        }
        var name = ObjectLabel.of(thing);
        if (!name.equals(shown)) {
            shown = name;
            sheet.show(text(name).in(RadarPanel.colourOf(thing)));
            services.stage().addActor(sheet);
        }
    }

    /** Once a frame. */
    public void follow() {
        if (sheet.hasParent()) {
            findMouse();
            sheet.setPosition(
                    Math.round(
                            Math.min(
                                    mouse.x + CLEARANCE,
                                    services.stage().getWidth() - sheet.getWidth())),
                    Math.round(
                            Math.min(
                                    mouse.y + CLEARANCE,
                                    services.stage().getHeight() - sheet.getHeight())));
        }
    }

    public void hide() {
        sheet.remove();
        shown = "";
    }

    private Optional<ObjectGuid> under(WorldSnapshot world) {
        return Gdx.input.isButtonPressed(Input.Buttons.LEFT)
                ? services.picking().receiverAt(mouse.x, mouse.y)
                : services.picking()
                        .objectAt(mouse.x, mouse.y)
                        .filter(guid -> !guid.equals(world.player().guid()));
    }

    private void findMouse() {
        services.stage().screenToStageCoordinates(mouse.set(Gdx.input.getX(), Gdx.input.getY()));
    }
}
