/** How a renderer, collision, scripts, effects and lights attach to entities, with no GL here. */
package org.ispar.world.runtime.ports;
