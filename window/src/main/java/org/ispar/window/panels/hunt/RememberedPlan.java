package org.ispar.window.panels.hunt;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.ispar.commands.hunting.HuntControl;
import org.ispar.commands.hunting.PlanFile;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelSettings;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** Keeps the names of each character's files in the settings, and loads them when it enters. */
public final class RememberedPlan {
    private record Owner(HuntControl control, String character) {}

    private final PanelActions actions;
    private final PanelSettings settings;
    private final Map<PlanFile, Optional<Path>> noted = new EnumMap<>(PlanFile.class);
    private @Nullable Owner owner;

    public RememberedPlan(PanelActions actions, PanelSettings settings) {
        this.actions = actions;
        this.settings = settings;
    }

    /** A chat command may change the plan too, so it is looked at from time to time. */
    public void follow(WorldSnapshot world) {
        actions.hunting()
                .map(control -> new Owner(control, world.player().name()))
                .ifPresent(this::follow);
    }

    private void follow(Owner now) {
        if (!now.equals(owner)) {
            owner = now;
            restore(now);
        }
        for (var kind : PlanFile.values()) {
            var file = now.control().file(kind);
            if (!file.equals(noted.put(kind, file))) {
                settings.set(key(now, kind), file.map(Path::toString).orElse(""));
            }
        }
    }

    /** A file that can't be read stays remembered: its drive may only be unplugged. */
    private void restore(Owner now) {
        now.control().reset();
        for (var kind : PlanFile.values()) {
            noted.put(kind, Optional.empty());
            settings.get(key(now, kind))
                    .filter(name -> !name.isEmpty())
                    .ifPresent(name ->
                            actions.compute(
                                    () -> now.control().load(kind, Path.of(name)), _ -> {}));
        }
    }

    private static String key(Owner owner, PlanFile kind) {
        return String.join(
                ".",
                "hunt",
                owner.control().server(),
                owner.character(),
                kind.name().toLowerCase(Locale.ROOT));
    }
}
