package org.ispar.window.panels.base;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** Which panels are open, where they are and how large, remembered from one run to the next. */
public final class Arrangement {
    private static final String OPEN = "panel.open.";
    private static final String PLACE = "panel.place.";

    private static final String SIZE = "panel.size.";

    /**
     * Panels that are visited rather than played with. Options is open at most exits, since Log off
     * is in it.
     */
    private static final Set<String> DIALOGS = Set.of("options", "keys");

    private final PanelSettings preferences;
    private final Set<String> openDialogs = new HashSet<>();
    private Predicate<PanelSpec> shown = _ -> true;

    public Arrangement(PanelSettings preferences) {
        this.preferences = preferences;
    }

    /** Whether it is open, and not hidden by {@link #showOnly}. */
    public boolean isShown(PanelSpec spec) {
        return shown.test(spec) && isOpen(spec);
    }

    /** Hides the other panels without closing them. */
    public void showOnly(Predicate<PanelSpec> those) {
        shown = those;
    }

    public boolean isOpen(PanelSpec spec) {
        if (DIALOGS.contains(spec.id())) {
            return openDialogs.contains(spec.id());
        }
        return preferences
                .get(OPEN + spec.id())
                .map(Boolean::parseBoolean)
                .orElse(spec.kind() != PanelSpec.Kind.WINDOW);
    }

    public void setOpen(WindowPanel panel, boolean open) {
        var spec = panel.spec();
        if (DIALOGS.contains(spec.id())) {
            var _ = open ? openDialogs.add(spec.id()) : openDialogs.remove(spec.id());
        } else if (spec.kind() != PanelSpec.Kind.POPUP) {
            preferences.set(OPEN + spec.id(), Boolean.toString(open));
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

    /** For when the character has left the world. */
    public void closeDialogs() {
        openDialogs.clear();
    }

    /** Whether the player has given it a place. */
    public boolean isMoved(PanelSpec spec) {
        return preferences.get(PLACE + spec.id()).isPresent();
    }

    public PanelPosition placeOf(PanelSpec spec) {
        return preferences.get(PLACE + spec.id()).flatMap(PanelPosition::parse).orElse(spec.home());
    }

    public void move(PanelSpec spec, PanelPosition place) {
        preferences.set(PLACE + spec.id(), place.saved());
    }

    public PanelSize sizeOf(PanelSpec spec) {
        return preferences.get(SIZE + spec.id()).flatMap(PanelSize::parse).orElse(PanelSize.USUAL);
    }

    public void resize(PanelSpec spec, PanelSize size) {
        preferences.set(SIZE + spec.id(), size.saved());
    }

    /** Gives every panel the place and the size that it started with. */
    public void reset() {
        preferences.removeAll(PLACE);
        preferences.removeAll(SIZE);
    }
}
