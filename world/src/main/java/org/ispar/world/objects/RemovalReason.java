package org.ispar.world.objects;

/** Why an object is no longer known. More reasons may be added. */
public enum RemovalReason {
    /** The server deleted it: it died, decayed, logged off or went out of the server's reach. */
    DELETED,
    /** The server described it afresh, or gave its guid to a new object, which is added next. */
    REPLACED,
    /**
     * It was out of sight, and held by nobody, for so long that the server counts on the client to
     * forget it.
     */
    PRUNED,
    /** It left the player's inventory: it was used up, merged into a stack or given away. */
    TAKEN,
    /** The player left the world. */
    LOGGED_OFF
}
