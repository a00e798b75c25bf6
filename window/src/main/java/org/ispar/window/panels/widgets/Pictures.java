package org.ispar.window.panels.widgets;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.Disposable;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;
import org.ispar.dat.icon.IconComposer;
import org.ispar.dat.image.Pixels;
import org.ispar.window.models.BackgroundLoader;
import org.ispar.window.panels.view.Icon;
import org.ispar.window.theme.Theme;
import org.jspecify.annotations.Nullable;

/**
 * Icons as textures. A worker composes each when it is first wanted, since a panel that opens wants
 * dozens.
 */
public final class Pictures implements Disposable {
    /** At 4 KiB each; several times what a screen can show at once. */
    private static final int MAX_ICONS = 2048;

    private static final long UPLOAD_NANOS = 500_000;

    /** An icon that has been asked for. */
    static final class Entry {
        /** Null while it is being composed, and if the DAT files don't have it. */
        @Nullable Texture texture;

        boolean isMissing;
        private boolean isDropped;

        private void drop() {
            isDropped = true;
            if (texture != null) {
                texture.dispose();
            }
        }
    }

    private final BackgroundLoader loader = new BackgroundLoader();
    private final SequencedMap<Icon, Entry> icons = new LinkedHashMap<>(16, 0.75f, true);
    private final Function<Icon, Optional<Pixels>> composer;
    private final Texture.TextureFilter filter;

    public Pictures(Function<Icon, Optional<Pixels>> composer, float scale) {
        this.composer = composer;
        // Whole multiples keep an icon's pixels square; others would make them uneven.
        this.filter = scale % 1 == 0 ? Texture.TextureFilter.Nearest : Texture.TextureFilter.Linear;
    }

    /** Once a frame. */
    public void upload() {
        loader.deliver(UPLOAD_NANOS);
    }

    /** Forgets them all, as for other DAT files. */
    public void clear() {
        icons.values().forEach(Entry::drop);
        icons.clear();
    }

    @Override
    public void dispose() {
        loader.close();
        clear();
    }

    Entry of(Icon icon) {
        var known = icons.get(icon);
        return known == null ? order(icon) : known;
    }

    private Entry order(Icon icon) {
        if (icons.size() == MAX_ICONS) {
            icons.pollFirstEntry().getValue().drop();
        }

        var entry = new Entry();
        icons.put(icon, entry);
        loader.order(
                () -> composer.apply(icon),
                pixels -> {
                    entry.isMissing = pixels.isEmpty();
                    if (pixels.isPresent() && !entry.isDropped) {
                        entry.texture = Theme.upload(pixels.get());
                        // One that is painted finer than the game's is scaled down smoothly.
                        var chosen =
                                pixels.get().width() > IconComposer.SIZE
                                        ? Texture.TextureFilter.Linear
                                        : filter;
                        entry.texture.setFilter(chosen, chosen);
                    }
                });
        return entry;
    }
}
