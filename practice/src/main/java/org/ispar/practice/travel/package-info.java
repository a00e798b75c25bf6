/** How players get about: their own reports, the server's move-to, teleports and recalls. */
package org.ispar.practice.travel;
