package org.ispar.window.app;

import java.util.Optional;
import java.util.function.Supplier;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.window.camera.Orbit;
import org.ispar.window.camera.Picker;
import org.ispar.window.scene.WorldScene;
import org.ispar.window.services.Picking;
import org.ispar.window.services.WindowServices;
import org.jspecify.annotations.Nullable;

/** The scene's picker, in the stage's units. */
record ScenePicking(WindowServices services, Supplier<@Nullable WorldScene> scene, Orbit orbit)
        implements Picking {
    @Override
    public Optional<ObjectGuid> objectAt(float x, float y) {
        var player = services.world().map(world -> world.player().guid()).orElse(ObjectGuid.NONE);
        return picker().flatMap(picker ->
                picker.objectAt(
                        x / services.stage().getWidth(), y / services.stage().getHeight(), player));
    }

    @Override
    public Optional<ObjectGuid> receiverAt(float x, float y) {
        return services.world()
                .map(world -> world.player().guid())
                .filter(player ->
                        picker().filter(picker ->
                                        picker.isOn(
                                                x / services.stage().getWidth(),
                                                y / services.stage().getHeight(),
                                                player))
                                .isPresent())
                .or(() -> objectAt(x, y));
    }

    @Override
    public Optional<Position> groundAt(float x, float y) {
        return picker().flatMap(picker ->
                picker.groundAt(x / services.stage().getWidth(), y / services.stage().getHeight()));
    }

    @Override
    public Optional<Spot> spotOf(ObjectGuid guid, float height) {
        var shown = scene.get();
        var point = shown == null ? null : shown.picker().pointOf(guid, height);
        return point == null
                ? Optional.empty()
                : Optional.of(
                        new Spot(
                                point.x * services.stage().getWidth(),
                                point.y * services.stage().getHeight(),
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
