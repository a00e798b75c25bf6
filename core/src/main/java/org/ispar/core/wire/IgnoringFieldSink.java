package org.ispar.core.wire;

/** A base for sinks that look for a few kinds of field, and pass over the rest. */
public abstract class IgnoringFieldSink implements FieldSink {
    protected IgnoringFieldSink() {}

    @Override
    public FieldSink name(String name) {
        return this;
    }

    @Override
    public void beginGroup() {}

    @Override
    public void endGroup() {}

    @Override
    public void beginList() {}

    @Override
    public void endList() {}

    @Override
    public void integer(long value) {}

    @Override
    public void single(float value) {}

    @Override
    public void real(double value) {}

    @Override
    public void truth(boolean value) {}

    @Override
    public void text(String value) {}
}
