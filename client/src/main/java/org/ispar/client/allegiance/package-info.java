/** Swearing to a patron, breaking with one, and asking about the allegiance. */
package org.ispar.client.allegiance;
