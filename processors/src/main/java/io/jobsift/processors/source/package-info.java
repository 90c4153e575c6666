/** Puts each source's bytes in order, once, and reads them into evidence and counts. */
@NullMarked
package io.jobsift.processors.source;

import org.jspecify.annotations.NullMarked;
