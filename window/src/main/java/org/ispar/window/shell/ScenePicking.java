package org.ispar.window.shell;

import java.util.Optional;
import java.util.function.Supplier;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.window.camera.Orbit;
import org.ispar.window.camera.Picker;
import org.ispar.window.scene.WorldScene;
import org.jspecify.annotations.Nullable;

/** The scene's picker, in the stage's units. */
record ScenePicking(WindowServices shell, Supplier<@Nullable WorldScene> scene, Orbit orbit)
        implements Picking {
    @Override
    public Optional<ObjectGuid> objectAt(float x, float y) {
        var player = shell.world().map(world -> world.player().guid()).orElse(ObjectGuid.NONE);
        return picker().flatMap(picker ->
                picker.objectAt(
                        x / shell.stage().getWidth(), y / shell.stage().getHeight(), player));
    }

    @Override
    public Optional<Position> groundAt(float x, float y) {
        return picker().flatMap(picker ->
                picker.groundAt(x / shell.stage().getWidth(), y / shell.stage().getHeight()));
    }

    @Override
    public Optional<Spot> spotOf(ObjectGuid guid, float height) {
        var shown = scene.get();
        var point = shown == null ? null : shown.picker().pointOf(guid, height);
        return point == null
                ? Optional.empty()
                : Optional.of(
                        new Spot(
                                point.x * shell.stage().getWidth(),
                                point.y * shell.stage().getHeight(),
                                point.z));
    }

    @Override
    public float cameraHeading() {
        return orbit.heading();
    }

    private Optional<Picker> picker() {
        return Optional.ofNullable(scene.get()).map(WorldScene::picker);
    }
}
