package org.ispar.protocol.message.magic;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Casts a spell on a creature or a thing. */
@Opcode(value = 0x004A, ace = "CastTargetedSpell")
public record CastSpellOn(ObjectGuid target, SpellId spell) implements GameAction {}
