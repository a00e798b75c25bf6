/** What spells burn, and keeping enough of it. */
package org.ispar.client.components;
