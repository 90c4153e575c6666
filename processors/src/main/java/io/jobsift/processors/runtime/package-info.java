/** What every stage runs on: tables, timers, the codec, and the handling of records that fail. */
@NullMarked
package io.jobsift.processors.runtime;

import org.jspecify.annotations.NullMarked;
