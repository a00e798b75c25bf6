package org.ispar.practice.content;

import org.ispar.core.mapping.ContentId;

/** One stack of a template: a piece of loot, a ware, or something in a chest or a pack. */
public record Stock(ContentId template, int count) {}
