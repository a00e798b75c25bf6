/**
 * The workings of talk, company and the character's own affairs: requests that servers answer at
 * once, or refuse in a line of chat.
 */
package org.ispar.client.social;
