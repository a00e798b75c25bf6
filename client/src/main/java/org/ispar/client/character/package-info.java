/**
 * Making characters, and what it costs to improve them: by the DAT files if there are any, else as
 * in the retail game.
 */
package org.ispar.client.character;
