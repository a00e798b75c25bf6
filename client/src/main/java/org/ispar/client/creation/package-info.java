/** What the game offers a new character. */
package org.ispar.client.creation;
