/** What players do with things: carry, wear, use, appraise, buy and sell them. */
package org.ispar.practice.items;
