/** A folder of DAT files and what is derived from it, shared between sessions. */
package org.ispar.client.gamefiles;
