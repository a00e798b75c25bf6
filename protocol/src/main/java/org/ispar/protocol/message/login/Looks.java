package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Wire;

/**
 * How a new character looks: indexes into its heritage's choices in the DAT files, and shades from
 * 0 to 1. A headgear style of -1 means none.
 */
@Wire(builder = true)
public record Looks(
        int eyes,
        int nose,
        int mouth,
        int hairColor,
        int eyeColor,
        int hairStyle,
        int headgearStyle,
        int headgearColor,
        int shirtStyle,
        int shirtColor,
        int trousersStyle,
        int trousersColor,
        int footwearStyle,
        int footwearColor,
        double skinShade,
        double hairShade,
        double headgearShade,
        double shirtShade,
        double trousersShade,
        double footwearShade) {}
