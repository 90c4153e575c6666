/** Reads one source, and keeps a bounded record of what it has shown, which can be stored and resumed. */
@NullMarked
package io.jobsift.analysis.evidence;

import org.jspecify.annotations.NullMarked;
