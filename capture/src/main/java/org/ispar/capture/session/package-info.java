/**
 * Sorts datagrams into sessions: finds the game's packets by their content, tells the sides apart,
 * and follows referrals.
 */
package org.ispar.capture.session;
