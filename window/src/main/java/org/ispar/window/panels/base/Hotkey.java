package org.ispar.window.panels.base;

import java.util.function.Consumer;
import org.ispar.world.WorldSnapshot;

/**
 * A key action of a panel.
 *
 * @param id its name in the settings
 * @param key its default, such as {@code Ctrl+1}
 */
public record Hotkey(String id, String label, String key, Consumer<WorldSnapshot> press) {}
