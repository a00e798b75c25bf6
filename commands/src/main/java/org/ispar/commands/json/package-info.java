/** The JSON that scripts depend on, streamed a line at a time. */
package org.ispar.commands.json;
