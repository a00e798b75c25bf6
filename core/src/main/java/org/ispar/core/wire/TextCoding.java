package org.ispar.core.wire;

/** How the characters of a length-prefixed string become bytes. */
public enum TextCoding {
    /** What the retail client and every server write: one byte a character. */
    WINDOWS_1252,

    /** What ACE reads from a client: UTF-8, with length and padding counted in characters. */
    ACE_UTF8
}
