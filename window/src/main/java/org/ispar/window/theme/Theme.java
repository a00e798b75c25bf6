package org.ispar.window.theme;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.utils.BaseDrawable;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.utils.Disposable;
import java.util.EnumMap;
import java.util.Map;
import org.ispar.dat.image.Pixels;

/** The type, shapes and styles for one scale. A new scale takes a new theme. */
public final class Theme implements Disposable {
    private final float scale;
    private final Fonts fonts;
    private final ThemeShapes shapes;
    private final Map<TextStyle, Label.LabelStyle> labels = new EnumMap<>(TextStyle.class);

    /** With this many pixels to a unit of the stage. */
    public Theme(float scale) {
        this.scale = scale;
        this.fonts = new Fonts(scale);
        this.shapes = new ThemeShapes(scale);
    }

    /** A new texture, which the caller owns. */
    public static Texture upload(Pixels pixels) {
        var pixmap = new Pixmap(pixels.width(), pixels.height(), Pixmap.Format.RGBA8888);
        try {
            pixels.putRgba(pixmap.getPixels().duplicate().clear());
            return new Texture(pixmap);
        } finally {
            pixmap.dispose();
        }
    }

    public float scale() {
        return scale;
    }

    public ThemeShapes shapes() {
        return shapes;
    }

    /** White, to be tinted. Markup is off, so text from a server stays text. */
    public Label.LabelStyle label(TextStyle face) {
        return labels.computeIfAbsent(face, _ -> new Label.LabelStyle(fonts.of(face), Color.WHITE));
    }

    public TextField.TextFieldStyle field() {
        var style = new TextField.TextFieldStyle();
        style.font = fonts.of(TextStyle.BODY);
        style.fontColor = new Color(ThemeColour.TEXT.rgba());
        style.messageFontColor = new Color(ThemeColour.DISABLED.rgba());
        style.background = plate(ThemeColour.WELL, ThemeColour.RULE, 6, 4);
        style.focusedBackground = plate(ThemeColour.WELL, ThemeColour.ACCENT, 6, 4);
        style.selection = plate(ThemeColour.CHOSEN, ThemeColour.CLEAR, 0, 0);
        style.cursor =
                new BaseDrawable() {
                    @Override
                    public void draw(Batch batch, float x, float y, float width, float height) {
                        shapes.line(batch, ThemeColour.ACCENT, x + 1, y, 1, height);
                    }
                };
        return style;
    }

    public ScrollPane.ScrollPaneStyle scroller() {
        var style = new ScrollPane.ScrollPaneStyle();
        style.vScroll = plate(ThemeColour.WELL, ThemeColour.CLEAR, 4, 4);
        style.vScrollKnob = plate(ThemeColour.EDGE, ThemeColour.CLEAR, 4, 10);
        return style;
    }

    /**
     * A box with round corners, which keeps its content this far from its sides and from its top
     * and bottom.
     */
    public Drawable plate(ThemeColour inside, ThemeColour edge, float across, float down) {
        var plate =
                new BaseDrawable() {
                    @Override
                    public void draw(Batch batch, float x, float y, float width, float height) {
                        shapes.plate(batch, inside, edge, x, y, width, height);
                    }
                };
        plate.setPadding(down, across, down, across);
        plate.setMinSize(2 * across, 2 * down);
        return plate;
    }

    @Override
    public void dispose() {
        fonts.dispose();
        shapes.dispose();
    }
}
