package org.ispar.cli.rpc;

/** A request that is refused before any command runs, with one of JSON-RPC's codes. */
final class RpcError extends RuntimeException {
    static final int PARSE_ERROR = -32700;
    static final int INVALID_REQUEST = -32600;
    static final int METHOD_NOT_FOUND = -32601;
    static final int INVALID_PARAMS = -32602;
    static final int INTERNAL_ERROR = -32603;

    /** A command that failed. The standard leaves this range to the server. */
    static final int FAILED = -32000;

    /** As in the Language Server Protocol, from which {@code $/cancelRequest} comes. */
    static final int CANCELLED = -32800;

    private static final long serialVersionUID = 1L;

    final int code;

    RpcError(int code, String message) {
        super(message);
        this.code = code;
    }
}
