package org.ispar.client.abilities;

/** What spells burn, and keeping enough of it. */
public interface Components {}
