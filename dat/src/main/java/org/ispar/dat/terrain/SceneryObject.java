package org.ispar.dat.terrain;

import org.ispar.core.identity.DataId;
import org.ispar.core.space.Position;

/**
 * A tree, rock or bush that the landscape grows by itself.
 *
 * @param model a GfxObj or a Setup
 */
public record SceneryObject(DataId model, Position position, float scale) {}
