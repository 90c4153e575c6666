/** What a shipper and a server say to each other over HTTP, and the client that says it. */
@NullMarked
package io.jobsift.protocol.http;

import org.jspecify.annotations.NullMarked;
