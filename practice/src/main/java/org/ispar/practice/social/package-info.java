/** Players among themselves: talk, friends, fellowships, allegiances and trade. */
package org.ispar.practice.social;
