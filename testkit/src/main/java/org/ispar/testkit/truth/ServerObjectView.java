package org.ispar.testkit.truth;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.practice.control.TrueObject;
import org.ispar.testkit.ServerObject;

/** The part of the server's own record that is promised to bot authors. */
public record ServerObjectView(
        ObjectGuid guid,
        String name,
        int stackSize,
        Optional<ObjectGuid> container,
        Optional<ObjectGuid> wielder,
        Optional<Position> position,
        List<ObjectGuid> contents,
        int health,
        boolean isOpen)
        implements ServerObject {
    public static ServerObject of(TrueObject object) {
        var contents = Stream.concat(object.items().stream(), object.packs().stream()).toList();
        return new ServerObjectView(
                object.guid(),
                object.name(),
                object.stackSize(),
                object.container(),
                object.wielder(),
                object.position(),
                contents,
                object.health(),
                object.open());
    }
}
