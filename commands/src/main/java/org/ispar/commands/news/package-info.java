/** The events that console and window show to the user, and their wording. */
package org.ispar.commands.news;
