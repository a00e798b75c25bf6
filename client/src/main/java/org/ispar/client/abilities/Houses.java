package org.ispar.client.abilities;

/** Buying, keeping and sharing a house. */
public interface Houses {}
