package org.ispar.world.player;

/** An open barber's chair. */
public interface BarberSession {}
