/**
 * What the DAT files offer a new character, the rules that it must keep, and the request for it.
 */
package org.ispar.client.creation;
