/** Merged content as files: CSV for people and spreadsheets, and SQL for ACE's world database. */
package org.ispar.cli.export.format;
