/** Portal storms. */
package org.ispar.world.player.storms;
