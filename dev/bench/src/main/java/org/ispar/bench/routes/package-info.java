/** What finding a way costs. */
package org.ispar.bench.routes;
