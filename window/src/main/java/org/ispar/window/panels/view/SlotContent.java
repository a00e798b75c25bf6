package org.ispar.window.panels.view;

import org.ispar.world.objects.ClientObject;

/**
 * What fills a slot.
 *
 * @param name its first letters stand in for an icon that the DAT files lack
 * @param badge a count or a time, in the corner
 * @param isDimmed whether it is on its way somewhere, or out of reach
 */
public record SlotContent(
        Icon icon, String name, String badge, boolean isSelected, boolean isDimmed) {
    public static SlotContent of(ClientObject item) {
        return new SlotContent(
                Icon.of(item),
                item.displayName(),
                item.stackSize() > 1 ? Formats.brief(item.stackSize()) : "",
                false,
                false);
    }

    public SlotContent selected(boolean selected) {
        return new SlotContent(icon, name, badge, selected, isDimmed);
    }

    public SlotContent dimmed(boolean dimmed) {
        return new SlotContent(icon, name, badge, isSelected, dimmed);
    }

    public SlotContent badged(String text) {
        return new SlotContent(icon, name, text, isSelected, isDimmed);
    }
}
