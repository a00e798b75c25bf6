package org.ispar.window.panels.widgets;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.Disposable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.ispar.dat.image.Pixels;
import org.ispar.window.panels.view.Icon;
import org.ispar.window.theme.Theme;
import org.jspecify.annotations.Nullable;

/** Composed icons as textures, made when first drawn. */
public final class Pictures implements Disposable {
    /** At 4 KiB each; several times what a screen can show at once. */
    private static final int MAX_ICONS = 2048;

    private final Map<Icon, Optional<Texture>> icons = new LinkedHashMap<>(16, 0.75f, true);
    private final Function<Icon, Optional<Pixels>> composer;
    private final Texture.TextureFilter filter;

    public Pictures(Function<Icon, Optional<Pixels>> composer, float scale) {
        this.composer = composer;
        // Whole multiples keep an icon's pixels square; others would make them uneven.
        this.filter = scale % 1 == 0 ? Texture.TextureFilter.Nearest : Texture.TextureFilter.Linear;
    }

    /** Null if the DAT files don't have it. */
    @Nullable Texture of(Icon icon) {
        var known = icons.get(icon);
        if (known == null) {
            if (icons.size() == MAX_ICONS) {
                Objects.requireNonNull(icons.remove(icons.keySet().iterator().next()))
                        .ifPresent(Texture::dispose);
            }
            known = composer.apply(icon).map(Theme::upload);
            known.ifPresent(texture -> texture.setFilter(filter, filter));
            icons.put(icon, known);
        }
        return known.orElse(null);
    }

    /** It can be used again afterwards, as for other DAT files. */
    @Override
    public void dispose() {
        icons.values().forEach(icon -> icon.ifPresent(Texture::dispose));
        icons.clear();
    }
}
