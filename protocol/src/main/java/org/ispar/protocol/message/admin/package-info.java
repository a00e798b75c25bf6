/**
 * The staff's tools, and reports to them. ACE handles only the teleport and the question for its
 * version.
 */
package org.ispar.protocol.message.admin;
