package org.ispar.window.draw;

/** Where on the screen something can be seen in each pass; nowhere, to begin with. */
public final class PassClips {
    private final ScreenRect outdoors = new ScreenRect();
    private final ScreenRect throughDoorways = new ScreenRect();
    private final ScreenRect indoors = new ScreenRect();

    public ScreenRect in(DrawPass pass) {
        return switch (pass) {
            case OUTDOORS, SKY -> outdoors;
            case THROUGH_DOORWAYS -> throughDoorways;
            case INDOORS -> indoors;
        };
    }

    public boolean isEmpty() {
        return outdoors.isEmpty() && throughDoorways.isEmpty() && indoors.isEmpty();
    }

    public PassClips clear() {
        outdoors.clear();
        throughDoorways.clear();
        indoors.clear();
        return this;
    }

    public void add(PassClips other) {
        outdoors.add(other.outdoors);
        throughDoorways.add(other.throughDoorways);
        indoors.add(other.indoors);
    }
}
