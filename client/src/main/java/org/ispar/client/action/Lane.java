package org.ispar.client.action;

/** A queue of actions that run one at a time, because their answers can't be told apart. */
public enum Lane {
    /** Logging in and off, and changing the account's characters. */
    ACCOUNT,
    /** Whatever keeps the character busy: walking, using, moving things, fighting. */
    BODY,
    /** Speech, friends, squelches and the server's commands. */
    TALK,
    /** Changes to the fellowship and the allegiance, which may wait for another player. */
    GROUPS,
    /** Spending experience and skill credits. */
    ADVANCEMENT,
    /** No queue: the action starts at once, since its answer names what it is about. */
    FREE
}
