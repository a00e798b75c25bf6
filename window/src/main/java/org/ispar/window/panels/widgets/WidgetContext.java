package org.ispar.window.panels.widgets;

import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ispar.dat.Dats;
import org.ispar.window.scene.FigureScene;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.Theme;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;

/**
 * What widgets draw with.
 *
 * @param world the frame's world, for the little that moves at every frame
 * @param changed tells the panels that the player did something
 */
public record WidgetContext(
        Theme theme,
        Pictures pictures,
        Supplier<Optional<WorldSnapshot>> world,
        Runnable changed,
        Function<Dats, FigureScene> figures) {
    Label label(TextStyle face, ThemeColour colour) {
        var label = new Label("", theme.label(face));
        label.getColor().set(colour.rgba());
        label.setTouchable(Touchable.disabled);
        return label;
    }
}
