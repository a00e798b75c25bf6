/** The macro in a session: what console and window share of hunting and of recording a route. */
package org.ispar.commands.hunting;
