/**
 * What the bodily actions share: waiting until the character is free, asking again when the server
 * is busy, and putting a refusal in words.
 */
package org.ispar.client.actions.asking;
