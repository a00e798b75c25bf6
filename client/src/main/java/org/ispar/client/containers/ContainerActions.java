package org.ispar.client.containers;

import java.util.List;
import org.ispar.client.Action;
import org.ispar.client.body.Body;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** The actions on chests and corpses. */
public record ContainerActions(Body body) {
    public Action<List<ClientObject>> open(ClientObject container) {
        return body.act(task -> Containers.open(task, container));
    }

    public Action<WorldSnapshot> closeContainer() {
        return body.act(Containers::close);
    }
}
