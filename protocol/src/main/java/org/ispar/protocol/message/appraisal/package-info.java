/** Appraising an object (ACE says identifying), and the result. */
package org.ispar.protocol.message.appraisal;
