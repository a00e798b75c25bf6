package org.ispar.cli.rpc;

import org.ispar.client.ActionException;
import org.ispar.client.ConnectionException;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.json.JsonValues;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Outcome;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** The {@code result} or the {@code error} of a response, which is written only when it is due. */
@FunctionalInterface
interface RpcAnswer {
    void writeProperties(JsonGenerator json);

    static RpcAnswer result(Object value) {
        return json -> JsonValues.write(json.writeName("result"), value);
    }

    static RpcAnswer of(RpcError error) {
        return json ->
                beginError(json, error.code, String.valueOf(error.getMessage())).writeEndObject();
    }

    static RpcAnswer of(Outcome outcome) {
        return switch (outcome) {
            case Outcome.Done done -> done::writeResult;
            case Outcome.Failed failed ->
                    json -> {
                        beginError(json, codeOf(failed), failed.error());
                        failed.writeReason(json.writeObjectPropertyStart("data"));
                        json.writeEndObject().writeEndObject();
                    };
        };
    }

    /** The whole response. A fault of ours in writing it still answers the request. */
    default byte[] response(@Nullable Object id) {
        try {
            return response(id, this);
        } catch (RuntimeException fault) {
            return response(
                    id,
                    of(
                            new RpcError(
                                    RpcError.INTERNAL_ERROR,
                                    "The result could not be written: " + fault)));
        }
    }

    private static byte[] response(@Nullable Object id, RpcAnswer answer) {
        return JsonLines.utf8(json -> {
            json.writeStartObject().writeStringProperty("jsonrpc", RpcRequest.VERSION);
            JsonValues.write(json.writeName("id"), id);
            answer.writeProperties(json);
            json.writeEndObject();
        });
    }

    private static JsonGenerator beginError(JsonGenerator json, int code, String message) {
        return json.writeObjectPropertyStart("error")
                .writeNumberProperty("code", code)
                .writeStringProperty("message", message);
    }

    private static int codeOf(Outcome.Failed failed) {
        return switch (failed.cause()) {
            case CommandException mistake ->
                    switch (mistake.kind()) {
                        case UNKNOWN -> RpcError.METHOD_NOT_FOUND;
                        case MISUSED -> RpcError.INVALID_PARAMS;
                        case OTHER -> RpcError.FAILED;
                    };
            case ActionException failure
                    when failure.reason() == ActionException.Reason.CANCELLED ->
                    RpcError.CANCELLED;
            case ActionException _, ConnectionException _ -> RpcError.FAILED;
            default -> RpcError.INTERNAL_ERROR;
        };
    }
}
