package org.ispar.window.app;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.window.scene.Quality;

/**
 * The settings that the window itself obeys. One that is missing or makes no sense has its default.
 *
 * @param scale the panels' size, where 1 suits the window's height
 * @param frameCap frames a second; 0 for no cap
 */
record WindowPreferences(float scale, int frameCap, Quality quality) {
    private static final int USUAL_FRAME_CAP = 60;
    private static final int LOWEST_FRAME_CAP = 5;
    private static final int MAX_VIEW_DISTANCE = 8;
    private static final String NUMBER = "\\d{1,6}(\\.\\d+)?";
    private static final String SWITCH = "on|off";

    static WindowPreferences of(SettingsFile settings, Quality usual) {
        return new WindowPreferences(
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

    /** What is wrong with each setting that makes no sense. */
    static List<String> faultsIn(SettingsFile settings) {
        return Stream.concat(
                        faults(
                                settings,
                                NUMBER,
                                "a number, not below 0",
                                "ui.scale",
                                "frame-cap",
                                "view-distance",
                                "volume"),
                        faults(settings, SWITCH + "|auto", "on or off", "shadows", "antialiasing"))
                .toList();
    }

    static int frameCapOf(SettingsFile settings) {
        int cap = (int) number(settings, "frame-cap", USUAL_FRAME_CAP, 0, 1000);
        return cap == 0 ? 0 : Math.max(cap, LOWEST_FRAME_CAP);
    }

    private static Stream<String> faults(
            SettingsFile settings, String form, String wanted, String... keys) {
        return Stream.of(keys)
                .filter(key -> settings.get(key).filter(text -> !text.matches(form)).isPresent())
                .map(key -> key + " in window.json must be " + wanted + ", so it has its default");
    }

    private static boolean isOn(SettingsFile settings, String key, boolean usual) {
        return settings.get(key)
                .filter(text -> text.matches(SWITCH))
                .map("on"::equals)
                .orElse(usual);
    }

    static float number(SettingsFile settings, String key, float usual, float least, float most) {
        return settings.get(key)
                .filter(text -> text.matches(NUMBER))
                .map(text -> Math.clamp(Float.parseFloat(text), least, most))
                .orElse(usual);
    }
}
