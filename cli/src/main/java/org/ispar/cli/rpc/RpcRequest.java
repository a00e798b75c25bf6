package org.ispar.cli.rpc;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One request, or one notification.
 *
 * @param isAnswered false for a notification, which has no id
 */
record RpcRequest(boolean isAnswered, @Nullable Object id, String method, @Nullable Object params) {
    static final String VERSION = "2.0";

    /** Throws {@link RpcError} if the JSON value is none. */
    static RpcRequest of(@Nullable Object value) {
        if (!(value instanceof Map<?, ?> members)) {
            throw invalid("A request is an object, with jsonrpc, id, method and params.");
        }
        if (members.containsKey("jsonrpc") && !VERSION.equals(members.get("jsonrpc"))) {
            throw invalid("jsonrpc must be \"2.0\".");
        }
        if (members.get("id") != null && idOf(value) == null) {
            throw invalid("id must be a string or a number.");
        }
        if (!(members.get("method") instanceof String method)) {
            throw invalid("method must be a string.");
        }
        var params = members.get("params");
        if (params != null && !(params instanceof List<?> || params instanceof Map<?, ?>)) {
            throw invalid("params must be a list.");
        }
        return new RpcRequest(members.containsKey("id"), idOf(value), method, params);
    }

    /** The id of any JSON value, so that even an invalid request's error finds its caller. */
    static @Nullable Object idOf(@Nullable Object value) {
        var id = value instanceof Map<?, ?> members ? members.get("id") : null;
        return id instanceof String || id instanceof Number ? id : null;
    }

    /** Throws {@link RpcError} unless the params are words. A number is one too. */
    List<String> words() {
        if (params == null || (params instanceof Map<?, ?> named && named.isEmpty())) {
            return List.of();
        }
        if (params instanceof List<?> list
                && list.stream()
                        .allMatch(word -> word instanceof String || word instanceof Number)) {
            return list.stream().map(String::valueOf).toList();
        }
        throw new RpcError(
                RpcError.INVALID_PARAMS,
                "params must be a list of words, each a string or a number.");
    }

    private static RpcError invalid(String why) {
        return new RpcError(RpcError.INVALID_REQUEST, why);
    }
}
