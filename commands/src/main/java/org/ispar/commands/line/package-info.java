/** From a typed line to its outcome: words, the table of commands, and the naming of things. */
package org.ispar.commands.line;
