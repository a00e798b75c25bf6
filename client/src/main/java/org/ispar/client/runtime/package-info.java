/**
 * Where sessions are put together, from what they share: the loop, the DATs and the practice world.
 */
package org.ispar.client.runtime;
