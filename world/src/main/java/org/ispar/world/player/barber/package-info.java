/** An open barber's chair. */
package org.ispar.world.player.barber;
