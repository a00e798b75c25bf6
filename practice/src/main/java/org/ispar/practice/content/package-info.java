/** What a practice world is made of, as its author wrote it: templates, areas and a start. */
package org.ispar.practice.content;
