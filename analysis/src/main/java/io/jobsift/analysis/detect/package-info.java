/** Recognises what no single rule describes: failure and closing words, tracebacks, boxes, progress and broken numbers. */
@NullMarked
package io.jobsift.analysis.detect;

import org.jspecify.annotations.NullMarked;
