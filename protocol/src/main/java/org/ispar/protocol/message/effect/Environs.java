package org.ispar.protocol.message.effect;

import org.ispar.core.value.Named;

/** A fog or a sound for all who are in a place. */
public final class Environs extends Named {
    public static final Environs CLEAR = new Environs(0);
    public static final Environs RED_FOG = new Environs(1);
    public static final Environs BLUE_FOG = new Environs(2);
    public static final Environs WHITE_FOG = new Environs(3);
    public static final Environs GREEN_FOG = new Environs(4);
    public static final Environs BLACK_FOG = new Environs(5);
    public static final Environs BLACK_FOG_2 = new Environs(6);
    public static final Environs ROAR_SOUND = new Environs(101);
    public static final Environs BELL_SOUND = new Environs(102);
    public static final Environs CHANT_1_SOUND = new Environs(103);
    public static final Environs CHANT_2_SOUND = new Environs(104);
    public static final Environs DARK_WHISPERS_1_SOUND = new Environs(105);
    public static final Environs DARK_WHISPERS_2_SOUND = new Environs(106);
    public static final Environs DARK_LAUGH_SOUND = new Environs(107);
    public static final Environs DARK_WIND_SOUND = new Environs(108);
    public static final Environs DARK_SPEECH_SOUND = new Environs(109);
    public static final Environs DRUMS_SOUND = new Environs(110);
    public static final Environs GHOST_SPEAK_SOUND = new Environs(111);
    public static final Environs BREATHING_SOUND = new Environs(112);
    public static final Environs HOWL_SOUND = new Environs(113);
    public static final Environs LOST_SOULS_SOUND = new Environs(114);
    public static final Environs SQUEAL_SOUND = new Environs(117);
    public static final Environs THUNDER_1_SOUND = new Environs(118);
    public static final Environs THUNDER_2_SOUND = new Environs(119);
    public static final Environs THUNDER_3_SOUND = new Environs(120);
    public static final Environs THUNDER_4_SOUND = new Environs(121);
    public static final Environs THUNDER_5_SOUND = new Environs(122);
    public static final Environs THUNDER_6_SOUND = new Environs(123);

    private Environs(int value) {
        super(value);
    }

    /** The change with this number, named or not. */
    public static Environs of(int value) {
        return canonical(new Environs(value));
    }
}
