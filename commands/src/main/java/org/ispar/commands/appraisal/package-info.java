/**
 * What an appraisal says to a player, as facts that console and window each lay out. {@link
 * org.ispar.commands.appraisal.AppraisalSheet} is the way in.
 */
package org.ispar.commands.appraisal;
