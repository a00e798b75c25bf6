package org.ispar.client.equipment;

import org.ispar.client.Action;
import org.ispar.client.abilities.Equipment;
import org.ispar.client.body.Body;
import org.ispar.core.terms.EquipMask;
import org.ispar.world.objects.ClientObject;

/** The actions that change what is worn and wielded. */
public record EquipmentActions(Body body, Arming arming) implements Equipment {
    @Override
    public Action<ClientObject> wield(ClientObject item) {
        return body.act(task -> arming.wield(task, item));
    }

    @Override
    public Action<ClientObject> wield(ClientObject item, EquipMask location) {
        return body.act(task -> arming.wield(task, item, location));
    }

    @Override
    public Action<ClientObject> wield(ClientObject stack, int count) {
        return body.act(task -> arming.wieldPart(task, stack, count));
    }

    @Override
    public Action<ClientObject> unwield(ClientObject item) {
        return body.act(task -> arming.unwield(task, item));
    }
}
