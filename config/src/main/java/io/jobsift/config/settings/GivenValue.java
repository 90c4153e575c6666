package io.jobsift.config.settings;

import java.util.List;

/**
 * The text that was given for a key.
 *
 * @param origin where, for error messages: {@code jobsift.yaml:7} or a variable's name
 */
record GivenValue(List<String> items, String origin) {}
