/** The HTTP API, the web pages and access. */
@NullMarked
package io.jobsift.server;

import org.jspecify.annotations.NullMarked;
