/** Finds the user's plugins and runs them, each kept from harming the session or the others. */
package org.ispar.commands.hosting;
