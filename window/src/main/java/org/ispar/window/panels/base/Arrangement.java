package org.ispar.window.panels.base;

/** Which panels are open and where they are, remembered from one run to the next. */
public final class Arrangement {
    private static final String OPEN = "panel.open.";
    private static final String PLACE = "panel.place.";

    private final PanelSettings preferences;

    public Arrangement(PanelSettings preferences) {
        this.preferences = preferences;
    }

    public boolean isOpen(PanelSpec spec) {
        return preferences
                .get(OPEN + spec.id())
                .map(Boolean::parseBoolean)
                .orElse(spec.kind() != PanelSpec.Kind.WINDOW);
    }

    public void setOpen(WindowPanel panel, boolean open) {
        if (panel.spec().kind() != PanelSpec.Kind.POPUP) {
            preferences.set(OPEN + panel.spec().id(), Boolean.toString(open));
        }
        if (open) {
            panel.opened();
        } else {
            panel.closed();
        }
    }

    public void toggle(WindowPanel panel) {
        setOpen(panel, !isOpen(panel.spec()));
    }

    public PanelPosition placeOf(PanelSpec spec) {
        return preferences.get(PLACE + spec.id()).flatMap(PanelPosition::parse).orElse(spec.home());
    }

    public void move(PanelSpec spec, PanelPosition place) {
        preferences.set(PLACE + spec.id(), place.saved());
    }

    /** Sends every panel back to where it started. */
    public void reset() {
        preferences.removeAll(PLACE);
    }
}
