/** Recognises what no single rule describes: tracebacks, boxes, progress and broken numbers. */
@NullMarked
package io.jobsift.analysis.detect;

import org.jspecify.annotations.NullMarked;
