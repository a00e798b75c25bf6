package org.ispar.window.shell;

import org.ispar.commands.settings.SettingsFile;
import org.ispar.window.scene.Quality;

/**
 * The settings that the shell itself obeys. One that is missing or makes no sense has its default.
 *
 * @param scale the panels' size, where 1 suits the window's height
 * @param frameCap frames a second; 0 for no cap
 */
record Preferences(float scale, int frameCap, Quality quality) {
    private static final int USUAL_FRAME_CAP = 60;
    private static final int LOWEST_FRAME_CAP = 5;
    private static final int MAX_VIEW_DISTANCE = 8;

    static Preferences of(SettingsFile settings, Quality usual) {
        return new Preferences(
                number(settings, "ui.scale", 1, 0.5f, 3),
                frameCapOf(settings),
                new Quality(
                        (int)
                                number(
                                        settings,
                                        "view-distance",
                                        usual.landblocksAround(),
                                        1,
                                        MAX_VIEW_DISTANCE),
                        isOn(settings, "shadows", usual.hasShadows()),
                        isOn(settings, "antialiasing", usual.isSmooth()),
                        number(settings, "volume", usual.volume(), 0, 1)));
    }

    static int frameCapOf(SettingsFile settings) {
        int cap = (int) number(settings, "frame-cap", USUAL_FRAME_CAP, 0, 1000);
        return cap == 0 ? 0 : Math.max(cap, LOWEST_FRAME_CAP);
    }

    private static boolean isOn(SettingsFile settings, String key, boolean usual) {
        return settings.get(key)
                .filter(text -> text.matches("on|off"))
                .map("on"::equals)
                .orElse(usual);
    }

    static float number(SettingsFile settings, String key, float usual, float least, float most) {
        return settings.get(key)
                .filter(text -> text.matches("\\d{1,6}(\\.\\d+)?"))
                .map(text -> Math.clamp(Float.parseFloat(text), least, most))
                .orElse(usual);
    }
}
