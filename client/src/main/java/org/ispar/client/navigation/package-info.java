/**
 * Finds a way on foot. It is a search in which every stride is tried by the physics that will later
 * walk it.
 */
package org.ispar.client.navigation;
