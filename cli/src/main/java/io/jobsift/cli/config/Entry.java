package io.jobsift.cli.config;

import java.util.List;

/**
 * The text that was given for a key.
 *
 * @param origin where, for error messages: {@code jobsift.yaml:7} or a variable's name
 */
record Entry(List<String> items, String origin) {}
