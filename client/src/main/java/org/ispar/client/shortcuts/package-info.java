/** The toolbar and the spell bars. */
package org.ispar.client.shortcuts;
