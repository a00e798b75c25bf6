/** Reads the macro's text files by lines, and words their mistakes. */
package org.ispar.macro.text;
