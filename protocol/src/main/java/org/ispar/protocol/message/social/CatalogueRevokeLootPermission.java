package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/**
 * The same request as {@link RevokeLootPermission}, by the number that the catalogue gives it. ACE
 * has no handler for it.
 */
@Opcode(0x0220)
public record CatalogueRevokeLootPermission(String name) implements GameAction {}
