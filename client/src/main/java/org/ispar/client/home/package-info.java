/** Where Ispar keeps things on the user's machine. */
package org.ispar.client.home;
