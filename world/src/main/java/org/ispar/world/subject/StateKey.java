package org.ispar.world.subject;

/** Names one value of a {@link PlayerState}. A key equals only itself. */
public final class StateKey<S> {
    private final S initial;

    /** The initial value holds until a subject sets another. */
    public StateKey(S initial) {
        this.initial = initial;
    }

    public S initial() {
        return initial;
    }
}
