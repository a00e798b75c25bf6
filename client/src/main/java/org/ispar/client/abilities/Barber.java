package org.ispar.client.abilities;

/** Changing the character's looks. */
public interface Barber {}
