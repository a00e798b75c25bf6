package org.ispar.window.theme;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.PixmapPacker;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import com.badlogic.gdx.utils.Disposable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Inter, rendered for one scale so that a texel is a pixel. A glyph is rendered when it is first
 * needed.
 */
final class Fonts implements Disposable {
    private static final String FILES = "com/formdev/flatlaf/fonts/inter/Inter-";
    private static final int PAGE_SIZE = 1024;

    /** However small the window, a letter needs some pixels to be read. */
    private static final int LEAST_PIXELS = 8;

    /** A badge shrinks with its slot, or it would hide the icon. */
    private static final int LEAST_BADGE_PIXELS = 5;

    private final float scale;
    private final Map<TextStyle, BitmapFont> fonts = new EnumMap<>(TextStyle.class);

    /** A generator has one size at a time, so each face keeps its own. */
    private final List<FreeTypeFontGenerator> generators = new ArrayList<>();

    private final PixmapPacker pages =
            new PixmapPacker(PAGE_SIZE, PAGE_SIZE, Pixmap.Format.RGBA8888, 1, false);

    Fonts(float scale) {
        this.scale = scale;
    }

    BitmapFont of(TextStyle face) {
        var font = fonts.get(face);
        if (font == null) {
            font = render(face);
            fonts.put(face, font);
        }
        return font;
    }

    private BitmapFont render(TextStyle face) {
        var generator =
                new FreeTypeFontGenerator(
                        Gdx.files.classpath(
                                FILES + (face.isBold() ? "SemiBold.otf" : "Regular.otf")));
        generators.add(generator);
        var wanted = new FreeTypeFontGenerator.FreeTypeFontParameter();
        wanted.size =
                Math.max(
                        face == TextStyle.BADGE ? LEAST_BADGE_PIXELS : LEAST_PIXELS,
                        Math.round(face.size() * scale));
        wanted.incremental = true;
        wanted.characters = "\0 xM";
        wanted.packer = pages;
        wanted.kerning = false;
        wanted.hinting = FreeTypeFontGenerator.Hinting.AutoMedium;
        wanted.renderCount = 1;
        wanted.gamma = 0.7f;
        if (face.isOutlined()) {
            wanted.borderWidth = Math.max(1, Math.round(scale));
            wanted.borderColor = new Color(0, 0, 0, 0.9f);
            wanted.spaceX = -(int) wanted.borderWidth;
        }
        var font = generator.generateFont(wanted);
        font.setUseIntegerPositions(false);
        font.getData().setScale(1 / scale);
        return font;
    }

    @Override
    public void dispose() {
        fonts.values().forEach(BitmapFont::dispose);
        generators.forEach(FreeTypeFontGenerator::dispose);
        for (var page : pages.getPages()) {
            if (page.getTexture() != null) {
                page.getTexture().dispose();
            }
        }
        pages.dispose();
    }
}
