package org.ispar.window.panels.desk;

/** Which panels are open and where they are, remembered from one run to the next. */
public final class Arrangement {
    private static final String OPEN = "panel.open.";
    private static final String PLACE = "panel.place.";

    private final Preferences preferences;

    public Arrangement(Preferences preferences) {
        this.preferences = preferences;
    }

    public boolean isOpen(Spec spec) {
        return preferences
                .get(OPEN + spec.id())
                .map(Boolean::parseBoolean)
                .orElse(spec.kind() != Spec.Kind.WINDOW);
    }

    public void setOpen(Panel panel, boolean open) {
        if (panel.spec().kind() != Spec.Kind.POPUP) {
            preferences.set(OPEN + panel.spec().id(), Boolean.toString(open));
        }
        if (open) {
            panel.opened();
        } else {
            panel.closed();
        }
    }

    public void toggle(Panel panel) {
        setOpen(panel, !isOpen(panel.spec()));
    }

    public Place placeOf(Spec spec) {
        return preferences.get(PLACE + spec.id()).flatMap(Place::parse).orElse(spec.home());
    }

    public void move(Spec spec, Place place) {
        preferences.set(PLACE + spec.id(), place.saved());
    }

    /** Sends every panel back to where it started. */
    public void reset() {
        preferences.removeAll(PLACE);
    }
}
