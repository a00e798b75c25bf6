package org.ispar.client.abilities;

/** Playing chess. */
public interface Chess {}
