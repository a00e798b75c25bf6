/** Selecting and appraising. */
package org.ispar.client.inspection;
