package org.ispar.client.abilities;

/** Running an allegiance: its name, officers, bans and locks. */
public interface AllegianceManagement {}
