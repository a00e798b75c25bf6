/** {@code ispar export}: reads captures for the game's content, and writes it to a folder. */
package org.ispar.cli.export;
