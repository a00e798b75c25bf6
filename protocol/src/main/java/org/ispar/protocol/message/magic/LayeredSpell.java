package org.ispar.protocol.message.magic;

import org.ispar.core.identity.SpellId;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.Wire;

/** A spell, and which of its castings on one target is meant. */
@Wire
public record LayeredSpell(@U16 SpellId id, @U16 int layer) {}
