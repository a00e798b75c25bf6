/**
 * The practice world's original assets, made by code and written as DAT files in retail's format.
 * The same code gives the same bytes on every machine.
 */
package org.ispar.practice.assets;
