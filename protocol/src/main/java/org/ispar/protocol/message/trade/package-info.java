/** Two players' exchange of things, which happens only when both accept. */
package org.ispar.protocol.message.trade;
