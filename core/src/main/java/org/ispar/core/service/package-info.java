/** Interfaces through which one module finds another at run time, without compiling against it. */
package org.ispar.core.service;
