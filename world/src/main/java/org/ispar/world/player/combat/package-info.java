/** What the server reports of a fight: hits, misses and deaths. */
package org.ispar.world.player.combat;
