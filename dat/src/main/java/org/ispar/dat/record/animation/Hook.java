package org.ispar.dat.record.animation;

import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Sound;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Family;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.PackedId;

/**
 * Something that happens on a frame of an animation, or at a moment of a script. A {@code part} of
 * -1 is the whole object; {@code seconds} is how long a change from {@code start} to {@code end}
 * takes.
 */
@Wire
@Family
public sealed interface Hook {
    int FORWARDS = 1;
    int BACKWARDS = -1;
    int BOTH_WAYS = 0;

    /** The way in which the animation must be playing for the hook to fire. */
    int direction();

    /** Reads the hook's type, and then the hook. */
    static Hook read(WireReader in) {
        int type = in.i32();
        var hook = HookCatalogue.read(type, in);
        if (hook == null) {
            throw in.malformed("there is no hook of type " + Integer.toUnsignedString(type));
        }
        return hook;
    }

    /** Writes the hook's type, and then the hook. */
    static void write(WireWriter out, Hook hook) {
        HookCatalogue.write(out.i32(HookCatalogue.opcodeOf(hook)), hook);
    }

    /** Does nothing. */
    @Wire
    @Opcode(0)
    record NoOp(int direction) implements Hook {}

    /** Plays a Wave. */
    @Wire
    @Opcode(1)
    record PlayWave(int direction, DataId wave) implements Hook {}

    /** Plays a sound from the object's sound table. */
    @Wire
    @Opcode(2)
    record PlaySound(int direction, Sound sound) implements Hook {}

    /** The moment when a blow lands, and the cone that it sweeps. */
    @Wire
    @Opcode(3)
    record Attack(
            int direction,
            int part,
            float leftX,
            float leftY,
            float rightX,
            float rightY,
            float radius,
            float height)
            implements Hook {}

    /** Marks the end of a motion. */
    @Wire
    @Opcode(4)
    record AnimationDone(int direction) implements Hook {}

    /** Gives a part another mesh. */
    @Wire
    @Opcode(5)
    record ReplacePart(
            int direction, @U8 int part, @Aligned @Using(PackedId.OfGfxObj.class) DataId gfxObj)
            implements Hook {}

    /** Lets things pass through the object, or stops that, as a door does. */
    @Wire
    @Opcode(6)
    record Ethereal(int direction, boolean ethereal) implements Hook {}

    /** Fades one part. */
    @Wire
    @Opcode(7)
    record TransparentPart(int direction, int part, float start, float end, float seconds)
            implements Hook {}

    /** Changes how much the object glows. */
    @Wire
    @Opcode(8)
    record Luminous(int direction, float start, float end, float seconds) implements Hook {}

    /** Changes how much one part glows. */
    @Wire
    @Opcode(9)
    record LuminousPart(int direction, int part, float start, float end, float seconds)
            implements Hook {}

    /** Changes how much light the object reflects. */
    @Wire
    @Opcode(10)
    record Diffuse(int direction, float start, float end, float seconds) implements Hook {}

    /** Changes how much light one part reflects. */
    @Wire
    @Opcode(11)
    record DiffusePart(int direction, int part, float start, float end, float seconds)
            implements Hook {}

    /** Grows or shrinks the object. */
    @Wire
    @Opcode(12)
    record Scale(int direction, float end, float seconds) implements Hook {}

    /** Starts an emitter, in place of any with the same {@code handle} but 0. */
    @Wire
    @Opcode(13)
    record CreateParticles(int direction, DataId emitter, int part, Frame offset, int handle)
            implements Hook {}

    /** Removes an emitter and its particles. */
    @Wire
    @Opcode(14)
    record DestroyParticles(int direction, int handle) implements Hook {}

    /** Stops an emitter, and lets its particles live on. */
    @Wire
    @Opcode(15)
    record StopParticles(int direction, int handle) implements Hook {}

    /** Hides or shows the object. */
    @Wire
    @Opcode(16)
    record NoDraw(int direction, boolean hidden) implements Hook {}

    /** Plays the object's default script. */
    @Wire
    @Opcode(17)
    record DefaultScript(int direction) implements Hook {}

    /** Plays the default script of what one part holds. */
    @Wire
    @Opcode(18)
    record DefaultScriptPart(int direction, int part) implements Hook {}

    /** Plays a script, after a random pause of up to so many seconds. */
    @Wire
    @Opcode(19)
    record CallScript(int direction, DataId script, float pause) implements Hook {}

    /** Fades the object. */
    @Wire
    @Opcode(20)
    record Transparent(int direction, float start, float end, float seconds) implements Hook {}

    /** Plays a Wave, perhaps, and at a volume. ACE has the names of the middle two swapped. */
    @Wire
    @Opcode(21)
    record PlayWaveTweaked(
            int direction, DataId wave, float probability, float priority, float volume)
            implements Hook {}

    /** Sets the object spinning. */
    @Wire
    @Opcode(22)
    record SetOmega(int direction, Vector3 axis) implements Hook {}

    /** Scrolls the object's textures. */
    @Wire
    @Opcode(23)
    record TextureVelocity(int direction, float speedU, float speedV) implements Hook {}

    /** Scrolls one part's textures. */
    @Wire
    @Opcode(24)
    record TextureVelocityPart(int direction, int part, float speedU, float speedV)
            implements Hook {}

    /** Turns the object's lights on or off. */
    @Wire
    @Opcode(25)
    record SetLights(int direction, boolean on) implements Hook {}

    /** Starts an emitter, unless one with the same {@code handle} is running. */
    @Wire
    @Opcode(26)
    record CreateBlockingParticles(
            int direction, DataId emitter, int part, Frame offset, int handle) implements Hook {}
}
