package org.ispar.client.action;

/**
 * Actions of one lane run one at a time, in order: nothing on the wire ties an answer to its
 * request.
 */
public enum Lane {
    /** Logging in and off, and changing the account's characters. */
    ACCOUNT,

    /** Whatever keeps the character busy: walking, using, moving things, fighting. */
    BODY,

    /** Speech and the server's commands, which go on beside the rest. */
    TALK,

    /** Changes to the fellowship and the allegiance, which may wait for another player. */
    COMPANY,

    /** Spending experience and skill credits. */
    SHEET,

    /** No lane: the action starts at once, since it can tell its own answer from any other. */
    FREE
}
