package org.ispar.client.bot;

import org.ispar.client.action.Task;
import org.ispar.client.social.Request;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.GameAction;

/** For subjects whose actions are one request and its answer. */
interface Asking extends Acting {
    /** Sends a request, whose answer is then waited for. */
    default Request ask(Task task, GameAction request, String subject, WeenieError... refusals) {
        task.send(request);
        return new Request(task, session().pings(), subject, refusals);
    }
}
