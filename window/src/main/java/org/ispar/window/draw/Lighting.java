package org.ispar.window.draw;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.ispar.dat.record.geometry.Setup;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The light of one frame: the sky's, the fog, and the lamps nearest to what the camera looks at.
 */
public final class Lighting {
    /** As many lamps as the shaders take, both indoors and out; the farthest fade out. */
    static final int MAX_LAMPS = 12;

    static final int FLOATS = 4 * (8 + 4 * MAX_LAMPS);

    /** The game's lamps light a little beyond their stated reach. */
    private static final float REACH = 1.3f;

    private static final class Lamp {
        final Vector3f place = new Vector3f();
        final Vector3f color = new Vector3f();
        float reach;
        float intensity;
        float metres;
    }

    /**
     * Nearest first, with one more than is drawn: the one at whose distance the others have faded.
     */
    private static final class Lamps {
        final Lamp[] nearest = new Lamp[MAX_LAMPS + 1];
        int count;

        Lamps() {
            Arrays.setAll(nearest, _ -> new Lamp());
        }

        @Nullable Lamp insert(float metres) {
            if (count == nearest.length && metres >= nearest[MAX_LAMPS].metres) {
                return null;
            }
            count = Math.min(count + 1, nearest.length);
            int at = count - 1;
            var lamp = nearest[at];
            for (; at > 0 && nearest[at - 1].metres > metres; at--) {
                nearest[at] = nearest[at - 1];
            }
            nearest[at] = lamp;
            lamp.metres = metres;
            return lamp;
        }

        void write(FloatBuffer target, float strength) {
            float cutOff = count == nearest.length ? nearest[MAX_LAMPS].metres : Float.MAX_VALUE;
            for (int i = 0; i < MAX_LAMPS; i++) {
                var lamp = nearest[i];
                put(target, lamp.place, lamp.reach);
                float fade = strength * Math.min(1, (cutOff - lamp.metres) / 4);
                target.put(lamp.color.x * fade)
                        .put(lamp.color.y * fade)
                        .put(lamp.color.z * fade)
                        .put(lamp.intensity);
            }
        }
    }

    public final Vector3f towardsSun = new Vector3f(0, 0, 1);
    public final Vector3f sun = new Vector3f();

    /** For objects in the open air. */
    public final Vector3f ambient = new Vector3f();

    public final Vector3f groundAmbient = new Vector3f();
    public final Vector3f roomAmbient = new Vector3f();
    public final Vector3f fog = new Vector3f();
    public float fogStart;
    public float fogEnd = 1;

    /** From 0 by day to 1 by night, when the lamps in the open air are lit. */
    public float night;

    private final Lamps indoors = new Lamps();
    private final Lamps outdoors = new Lamps();

    public static Vector3f colorOf(int argb, Vector3f target) {
        return target.set(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF).div(255);
    }

    public void clearLamps() {
        indoors.count = 0;
        outdoors.count = 0;
    }

    /** A lamp lights only its own side of the walls: the rooms, or the open air. */
    public void addLamp(Viewpoint view, Vector3f place, Setup.Light light, boolean isIndoors) {
        float reach = light.falloff() * REACH;
        var lamp =
                view.sees(place, reach)
                        ? (isIndoors ? indoors : outdoors).insert(view.focus.distance(place))
                        : null;
        if (lamp != null) {
            lamp.place.set(place);
            lamp.reach = reach;
            lamp.intensity = light.intensity();
            colorOf(light.color(), lamp.color);
        }
    }

    /** In the order of the shaders' block. */
    void write(
            FloatBuffer target,
            Vector3f eye,
            float seconds,
            boolean hasShadows,
            float outdoorsFromMetres) {
        put(target, eye, seconds);
        put(target, towardsSun, hasShadows ? 1 : 0);
        put(target, sun, 0);
        put(target, ambient, outdoorsFromMetres);
        put(target, groundAmbient, 0);
        put(target, roomAmbient, 0);
        put(target, fog, 0);
        target.put(fogStart)
                .put(fogEnd)
                .put(Math.min(indoors.count, MAX_LAMPS))
                .put(night > 0 ? Math.min(outdoors.count, MAX_LAMPS) : 0);
        indoors.write(target, 1);
        outdoors.write(target, night);
    }

    private static void put(FloatBuffer target, Vector3f vector, float fourth) {
        target.put(vector.x).put(vector.y).put(vector.z).put(fourth);
    }
}
