package org.ispar.client.abilities;

/** What the game offers a new character. */
public interface CharacterCreation {}
