package org.ispar.commands.text;

/** What a line is, so that console and window can each give it a colour. */
public enum Tone {
    PLAIN,
    HEADING,
    FAINT,
    GOOD,
    BAD,
    SPEECH,
    TELL,
    CHANNEL,
    SYSTEM,
    COMBAT,
    MAGIC
}
