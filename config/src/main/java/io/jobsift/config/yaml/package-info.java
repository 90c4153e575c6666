/** YAML as text with line numbers. It opens no file, so the analysis can use it. */
@NullMarked
package io.jobsift.config.yaml;

import org.jspecify.annotations.NullMarked;
