package org.ispar.protocol.transport;

/** Which program a server runs, as far as a login shows it. */
public enum ServerKind {
    /** No login has got far enough. */
    UNKNOWN,

    ACE,

    /** GDLE of 2019, which took the password in the account's name. */
    OLD_GDLE,

    /** Any other, such as a later GDLE. */
    OTHER
}
