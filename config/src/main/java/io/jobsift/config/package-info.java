/** What users write for jobsift to read: durations, sizes, YAML and settings, and the error that refuses them. */
@NullMarked
package io.jobsift.config;

import org.jspecify.annotations.NullMarked;
