package org.ispar.window.land;

import java.util.HashMap;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.terms.Placement;
import org.ispar.dat.Dats;
import org.ispar.dat.appearance.Models;
import org.ispar.dat.record.geometry.StaticObject;
import org.ispar.window.models.GpuModel;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Measures statics before they are decoded, to find the rooms that they reach. For one thread. */
final class ModelBoxes {
    /** A box along the axes. */
    record Box(Vector3f min, Vector3f max) {}

    private final Models models;
    private final Map<DataId, Box> atRest = new HashMap<>();

    ModelBoxes(Dats dats) {
        models = new Models(dats);
    }

    /** In its landblock's space. */
    Box of(StaticObject object) {
        var own = atRest.computeIfAbsent(object.model(), this::measure);
        var placed = new Box(new Vector3f(), new Vector3f());
        GpuModel.apply(new Matrix4x3f(), object.frame(), new Quaternionf())
                .transformAab(own.min, own.max, placed.min, placed.max);
        return placed;
    }

    private Box measure(DataId model) {
        var box = new Box(new Vector3f(), new Vector3f());
        var setup = Dats.unlessDamaged(() -> models.setup(model));
        if (setup == null) {
            return box;
        }
        var pose = setup.placement(Placement.RESTING);
        var point = new Vector3f();
        for (int part = 0; part < setup.parts().size(); part++) {
            var mesh = models.mesh(setup.parts().get(part));
            if (mesh == null) {
                continue;
            }
            var scale = setup.scaleOf(part);
            var frame =
                    pose != null && part < pose.parts().size()
                            ? pose.parts().get(part)
                            : Frame.IDENTITY;
            var matrix =
                    GpuModel.apply(new Matrix4x3f(), frame, new Quaternionf())
                            .scale(scale.x(), scale.y(), scale.z());
            for (var vertex : models.closeUp(mesh).vertexArray().vertices().entries()) {
                var at = vertex.getValue().origin();
                matrix.transformPosition(point.set(at.x(), at.y(), at.z()));
                box.min.min(point);
                box.max.max(point);
            }
        }
        return box;
    }
}
