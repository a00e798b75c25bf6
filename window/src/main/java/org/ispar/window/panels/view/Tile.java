package org.ispar.window.panels.view;

import org.ispar.world.objects.ClientObject;

/**
 * What fills a slot.
 *
 * @param name its first letters stand in for an icon that the DAT files lack
 * @param badge a count or a time, in the corner
 * @param isDimmed whether it is on its way somewhere, or out of reach
 */
public record Tile(Icon icon, String name, String badge, boolean isSelected, boolean isDimmed) {
    public static Tile of(ClientObject item) {
        return new Tile(
                Icon.of(item),
                item.name(),
                item.stackSize() > 1 ? Figures.brief(item.stackSize()) : "",
                false,
                false);
    }

    public Tile selected(boolean selected) {
        return new Tile(icon, name, badge, selected, isDimmed);
    }

    public Tile dimmed(boolean dimmed) {
        return new Tile(icon, name, badge, isSelected, dimmed);
    }

    public Tile badged(String text) {
        return new Tile(icon, name, text, isSelected, isDimmed);
    }
}
