/** The events as console and window word them, and as scripts get them. */
package org.ispar.commands.news;
