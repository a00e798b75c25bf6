package org.ispar.window.theme;

import org.ispar.commands.text.Tone;

/** Every colour of the theme, by what it is for. */
public enum ThemeColour {
    CLEAR(0x00000000),
    TEXT(0xECE7DAFF),
    FAINT(0x9BA0ABFF),
    DISABLED(0x646A77FF),
    ACCENT(0xE8C372FF),
    GOOD(0x8FD694FF),
    BAD(0xFF8A7AFF),
    TELL(0xF4E27EFF),
    CHANNEL(0x8CC8F5FF),
    SYSTEM(0xA9D8B8FF),
    COMBAT(0xF5AE6EFF),
    MAGIC(0xC5A6FAFF),
    HEALTH(0xB53A38FF),
    STAMINA(0xA9781EFF),
    MANA(0x3468BDFF),
    PROGRESS(0x7D6636FF),
    PANEL(0x161922FF),
    GLASS(0x12151DD2),
    BACKDROP(0x0B0D13FF),
    WELL(0x07080CB4),
    EDGE(0x66573AFF),
    RULE(0x343946FF),
    SHADOW(0x00000070),
    BUTTON(0x2A2F3DFF),
    HOVER(0xFFFFFF1C),
    CHOSEN(0x594826FF);

    private final int rgba;

    ThemeColour(int rgba) {
        this.rgba = rgba;
    }

    /** Red in the top byte, alpha in the lowest. */
    public int rgba() {
        return rgba;
    }

    public static ThemeColour of(Tone tone) {
        return switch (tone) {
            case PLAIN, SPEECH -> TEXT;
            case HEADING -> ACCENT;
            case FAINT -> FAINT;
            case GOOD -> GOOD;
            case BAD -> BAD;
            case TELL -> TELL;
            case CHANNEL -> CHANNEL;
            case SYSTEM -> SYSTEM;
            case COMBAT -> COMBAT;
            case MAGIC -> MAGIC;
        };
    }
}
