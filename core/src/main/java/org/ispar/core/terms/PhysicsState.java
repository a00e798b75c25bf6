package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/** How an object takes part in physics and drawing. */
public final class PhysicsState extends Flags<PhysicsState> {
    public static final PhysicsState NONE = new PhysicsState(0x0);
    public static final PhysicsState STATIC = new PhysicsState(0x1);
    public static final PhysicsState ETHEREAL = new PhysicsState(0x4);
    public static final PhysicsState REPORT_COLLISIONS = new PhysicsState(0x8);
    public static final PhysicsState IGNORE_COLLISIONS = new PhysicsState(0x10);
    public static final PhysicsState NO_DRAW = new PhysicsState(0x20);
    public static final PhysicsState MISSILE = new PhysicsState(0x40);
    public static final PhysicsState PUSHABLE = new PhysicsState(0x80);
    public static final PhysicsState ALIGN_PATH = new PhysicsState(0x100);
    public static final PhysicsState PATH_CLIPPED = new PhysicsState(0x200);
    public static final PhysicsState GRAVITY = new PhysicsState(0x400);
    public static final PhysicsState LIGHTING_ON = new PhysicsState(0x800);
    public static final PhysicsState PARTICLE_EMITTER = new PhysicsState(0x1000);
    public static final PhysicsState HIDDEN = new PhysicsState(0x4000);
    public static final PhysicsState SCRIPTED_COLLISION = new PhysicsState(0x8000);
    public static final PhysicsState HAS_PHYSICS_BSP = new PhysicsState(0x10000);
    public static final PhysicsState INELASTIC = new PhysicsState(0x20000);
    public static final PhysicsState HAS_DEFAULT_ANIM = new PhysicsState(0x40000);
    public static final PhysicsState HAS_DEFAULT_SCRIPT = new PhysicsState(0x80000);
    public static final PhysicsState CLOAKED = new PhysicsState(0x100000);
    public static final PhysicsState REPORT_COLLISIONS_AS_ENVIRONMENT = new PhysicsState(0x200000);
    public static final PhysicsState EDGE_SLIDE = new PhysicsState(0x400000);
    public static final PhysicsState SLEDDING = new PhysicsState(0x800000);
    public static final PhysicsState FROZEN = new PhysicsState(0x1000000);

    private PhysicsState(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static PhysicsState of(int bits) {
        return canonical(new PhysicsState(bits));
    }

    @Override
    protected PhysicsState withBits(int bits) {
        return of(bits);
    }
}
