/** What contracts say, and giving one up. */
package org.ispar.client.contracts;
