/** Who is asking: tokens, browser sessions and a trusted proxy, and the checks that keep other sites out. */
@NullMarked
package io.jobsift.server.access;

import org.jspecify.annotations.NullMarked;
