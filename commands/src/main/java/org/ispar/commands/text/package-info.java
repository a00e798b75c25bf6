/** The world in words, for a person to read. */
package org.ispar.commands.text;
