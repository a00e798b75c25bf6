package org.ispar.practice.assets.places;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.dat.record.geometry.StaticObject;
import org.ispar.practice.assets.shape.Angles;
import org.ispar.practice.assets.shape.Solids;

/** Places models on a level floor. */
final class Layout {
    private final List<StaticObject> objects = new ArrayList<>();
    private double floor;

    static Frame frame(double x, double y, double z, double heading) {
        return new Frame(Solids.point(x, y, z), Angles.yaw(-heading));
    }

    /** What follows stands at this height. */
    Layout onFloor(double height) {
        floor = height;
        return this;
    }

    Placing put(DataId model) {
        return places -> {
            for (int i = 0; i < places.length; i += 3) {
                objects.add(
                        new StaticObject(
                                model, frame(places[i], places[i + 1], floor, places[i + 2])));
            }
            return this;
        };
    }

    /** A model that has yet to be given its positions. */
    interface Placing {
        /** Sets one down for each x, y and compass heading. */
        Layout at(double... places);
    }

    List<StaticObject> objects() {
        return List.copyOf(objects);
    }
}
