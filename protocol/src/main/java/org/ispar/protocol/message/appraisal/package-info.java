/** A close look at an object, and all that it shows. */
package org.ispar.protocol.message.appraisal;
