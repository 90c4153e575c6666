/** Queues copies of stored chunks, so that they are read again under the present rules. */
@NullMarked
package io.jobsift.processors.rejudge;

import org.jspecify.annotations.NullMarked;
