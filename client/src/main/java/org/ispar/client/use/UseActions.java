package org.ispar.client.use;

import java.util.concurrent.CompletableFuture;
import org.ispar.client.Action;
import org.ispar.client.action.Phrases;
import org.ispar.client.body.Body;
import org.ispar.client.body.BodyTask;
import org.ispar.client.confirmation.ConfirmationActions;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** The action of using one thing. */
public final class UseActions {
    private final Body body;
    private final ConfirmationActions confirmations;

    public UseActions(Body body, ConfirmationActions confirmations) {
        this.body = body;
        this.confirmations = confirmations;
        body.tasks()
                .addUnasked(
                        Phrases.codes(
                                WeenieError.I_TELEPORTED,
                                WeenieError.YOU_SUCCESSFULLY_LINK_WITH_LIFESTONE,
                                WeenieError.YOU_SUCCESSFULLY_LINK_WITH_PORTAL));
    }

    public Action<WorldSnapshot> use(ClientObject thing) {
        return body.act(task -> use(task, thing));
    }

    /** The same, as a step of another action. */
    public CompletableFuture<WorldSnapshot> use(BodyTask task, ClientObject thing) {
        return Uses.use(task, thing, confirmations);
    }
}
