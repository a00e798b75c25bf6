/** The events that console and window tell a person of, unasked. */
package org.ispar.commands.news;
