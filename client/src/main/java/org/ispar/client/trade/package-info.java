/** Secure trade with another player. */
package org.ispar.client.trade;
