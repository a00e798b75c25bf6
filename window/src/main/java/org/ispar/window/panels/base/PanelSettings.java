package org.ispar.window.panels.base;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.ispar.commands.settings.SettingsFile;

/** The panels' settings: read once, changed at once, and saved in the background. */
public final class PanelSettings {
    private final SettingsFile file;
    private final Executor disk;
    private final Map<String, String> values;

    /**
     * Those not yet written. Each write takes the latest of them all, so the order of two writes
     * doesn't matter, and none undoes what another window has saved since.
     */
    private final Map<String, Optional<String>> changes = new ConcurrentHashMap<>();

    public PanelSettings(SettingsFile file, Executor disk) {
        this.file = file;
        this.disk = disk;
        this.values = new HashMap<>(file.all());
    }

    public Optional<String> get(String key) {
        return Optional.ofNullable(values.get(key));
    }

    public void set(String key, String value) {
        if (!value.equals(values.put(key, value))) {
            changes.put(key, Optional.of(value));
            save();
        }
    }

    public void removeAll(String prefix) {
        for (var key : List.copyOf(values.keySet())) {
            if (key.startsWith(prefix)) {
                values.remove(key);
                changes.put(key, Optional.empty());
            }
        }
        save();
    }

    private void save() {
        disk.execute(() -> file.update(this::applyChanges));
    }

    private void applyChanges(Map<String, String> saved) {
        changes.forEach((key, value) -> {
            value.ifPresentOrElse(text -> saved.put(key, text), () -> saved.remove(key));
            changes.remove(key, value);
        });
    }
}
