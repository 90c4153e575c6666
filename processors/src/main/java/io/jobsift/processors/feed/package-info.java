/** Turns other shippers' JSON lines into chunks. */
@NullMarked
package io.jobsift.processors.feed;

import org.jspecify.annotations.NullMarked;
